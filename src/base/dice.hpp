#pragma once

#include <cmath>
#include <complex>
#include <cstdint>
#include <numbers>
#include <random>
#include <ranges>

namespace juliascope {

/// Random choices that follow from a number alone. The standard's distributions are left out, since
/// they differ from one library to the next. For the same reason, no expression should throw two
/// dice.
class Dice {
public:
    explicit Dice(std::uint64_t number) : bits_(number) {}

    /// Others, for work whose choices must not depend on the order in which it is done.
    Dice split() { return Dice(bits_()); }

    double between(double least, double most) {
        return std::lerp(least, most, static_cast<double>(bits_() >> 11U) * 0x1p-53);
    }
    /// Evenly by the logarithm.
    double scaleBetween(double least, double most) {
        return std::exp(between(std::log(least), std::log(most)));
    }
    /// From 0 to one less than `count`.
    int below(std::size_t count) { return static_cast<int>(bits_() % count); }
    double angle() { return between(0, 2 * std::numbers::pi); }
    std::complex<double> inDisc(double radius) {
        const double distance = radius * std::sqrt(between(0, 1));
        return std::polar(distance, angle());
    }
    bool chance(double share) { return between(0, 1) < share; }

    template <std::ranges::random_access_range Items>
    auto oneOf(const Items& items) {
        return items[below(std::size(items))];
    }

private:
    std::mt19937_64 bits_;
};

}  // namespace juliascope
