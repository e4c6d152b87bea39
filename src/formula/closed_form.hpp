#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "numbers/point.hpp"

namespace juliascope {

/// A number that depends smoothly on some named variables, and can only be worked out numerically.
struct MovingNumber {
    std::vector<std::string> names;
    std::vector<Complex> setting;  ///< Values of those variables that have nothing special.
    Complex value;                 ///< At that setting.
    /// At a setting close to it. Empty if the number is lost there.
    std::function<std::optional<Complex>(const std::vector<Complex>&)> at;
};

struct ClosedForm {
    std::string text;      ///< In the syntax of formulas.
    bool isExact = false;  ///< If not, it is only a good guess.
};

/// Recognises a sum of multiples, such as "a/3 + 1/3", or a root of a product, such as
/// "c^(1/6)". Any other number gets its value at the setting.
ClosedForm closedFormOf(const MovingNumber& number);

}  // namespace juliascope
