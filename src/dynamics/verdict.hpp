#pragma once

#include <array>
#include <optional>
#include <string>

#include "base/progress.hpp"
#include "numbers/point.hpp"
#include "numbers/scaled.hpp"

namespace juliascope {

/// What kind of Julia set a seed of z² + c has.
struct Verdict {
    enum class Kind { Dust, Attracting, Center, Parabolic, Misiurewicz, Siegel, Undecided };
    static constexpr std::array<std::string_view, 7> kindNames{
        "dust", "attracting", "center", "parabolic", "misiurewicz", "siegel", "undecided"};

    Kind kind = Kind::Undecided;
    int steps =
        0;  ///< At which the orbit of 0 escapes; or if it is undecided, how far it was followed.
    int period = 0;
    int preperiod = 0;
    std::optional<Scaled> multiplier;

    /// Such as "Dust, escaping at step 253".
    [[nodiscard]] std::string text() const;
};

/// It uses every digit of the seed. A centre or a Misiurewicz, parabolic or Siegel seed is named if
/// the seed agrees with it to its last digit, and that can hardly be chance.
Verdict judgeSeed(const Point& seed, const ProgressReport& report = ignoreProgress);

}  // namespace juliascope
