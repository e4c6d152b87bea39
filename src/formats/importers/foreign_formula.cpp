#include "formats/importers/foreign_formula.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "numbers/number_reader.hpp"
#include "scene/formula.hpp"

namespace juliascope {
namespace {

/// The plain powers come first, from 2 up.
constexpr std::array powerFormulas{"quadratic", "cubic",   "quartic",
                                   "quintic",   "tricorn", "burning-ship"};

/// At whole numbers in all directions, for which both sides are exact.
bool takesSameStep(const ForeignStep& step, const Power& power) {
    constexpr Complex seed(11, -13);
    for (const int x : {-7, -2, 0, 3, 10}) {
        for (const int y : {-9, -3, 0, 1, 5}) {
            if (step(Complex(x, y), seed) != power.step(Complex(x, y), seed)) {
                return false;
            }
        }
    }
    return true;
}

}  // namespace

std::string formulaOfPower(std::string_view power) {
    const std::optional<Decimal> number = readReal(power).value;
    for (int degree = 2; degree <= 5; ++degree) {
        if (number == Decimal(degree)) {
            return powerFormulas.at(degree - 2);
        }
    }
    throw InputError(fmt::format("its power is {}; only 2 to 5 can be opened", excerpt(power)));
}

std::string mathematicsOf(const Point& point) {
    const bool isBelow = point.im.isNegative();
    return fmt::format("{} {} i*{}", point.re.text(), isBelow ? '-' : '+',
                       (isBelow ? -point.im : point.im).text());
}

std::optional<std::string> formulaOfSteps(const std::vector<ForeignStep>& steps) {
    for (const char* name : powerFormulas) {
        const Power power = Formula(name).power();
        if (!steps.empty() && std::ranges::all_of(steps, [&](const ForeignStep& step) {
                return takesSameStep(step, power);
            })) {
            return name;
        }
    }
    return std::nullopt;
}

Complex SignChanges::operator()(Complex z) const {
    const double x = absX ? std::abs(z.real()) : z.real();
    const double y = absY ? std::abs(z.imag()) : z.imag();
    return {negX ? -x : x, negY ? -y : y};
}

Complex wholePower(Complex z, double power) {
    if (power < 0 || power > 64 || power != std::floor(power)) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    Complex product = 1;
    for (int factor = 0; factor < power; ++factor) {
        product *= z;
    }
    return product;
}

}  // namespace juliascope
