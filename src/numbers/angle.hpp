#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "numbers/point.hpp"

namespace juliascope {

/// An exact share of a turn, in lowest terms and below 1.
class Angle {
public:
    static constexpr std::uint64_t mostParts = 1'000'000'000'000'000'000;

    Angle(std::uint64_t turns, std::uint64_t parts);
    /// Such as "1/7", "-1/3", "0" or "0.25". Only a fraction may exceed 1.
    static std::optional<Angle> parse(std::string_view text);

    [[nodiscard]] std::string text() const;
    /// The point of the unit circle.
    [[nodiscard]] Complex direction() const;
    /// For a factor of at most 16.
    [[nodiscard]] Angle times(int factor) const { return {turns_ * factor, parts_}; }

    bool operator==(const Angle&) const = default;

private:
    std::uint64_t turns_;
    std::uint64_t parts_;
};

}  // namespace juliascope
