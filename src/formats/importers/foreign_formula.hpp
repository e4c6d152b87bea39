#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "numbers/point.hpp"

namespace juliascope {

/// The built-in formula for z^power + c. Throws InputError if there is none.
std::string formulaOfPower(std::string_view power);

/// As a formula's text would have it.
std::string mathematicsOf(const Point& point);

/// One step of a formula that a file puts together from parts, as a function of z and c.
using ForeignStep = std::function<Complex(Complex, Complex)>;

/// The built-in formula that takes the same step as each of `steps`, however those are written.
/// Empty if there is none, as for a hybrid of two formulas.
std::optional<std::string> formulaOfSteps(const std::vector<ForeignStep>& steps);

/// What such files may do to the signs of z before they raise it to a power, in this order.
struct SignChanges {
    bool absX = false;
    bool absY = false;
    bool negX = false;
    bool negY = false;

    [[nodiscard]] Complex operator()(Complex z) const;
};

/// By multiplying, which is exact for small whole numbers. NaN unless it is from 0 to 64.
Complex wholePower(Complex z, double power);

}  // namespace juliascope
