#include "formats/importers/deep_place.hpp"

#include <numbers>

#include "formats/importers/foreign_formula.hpp"
#include "numbers/big.hpp"

namespace juliascope {
namespace {

Complex directionOf(double degrees) {
    return std::polar(1.0, std::remainder(degrees, 360) * std::numbers::pi / 180);
}

}  // namespace

void DeepPlace::turn(double degrees) {
    right *= directionOf(degrees);
    up *= directionOf(degrees);
}

void DeepPlace::stretch(double doublings, double degrees) {
    // Far beyond what a view takes, but within doubles.
    const double factor = std::exp2(std::clamp(doublings, -100.0, 100.0));
    if (factor == 1) {
        return;
    }
    turn(-degrees);
    for (Complex* step : {&right, &up}) {
        *step = {step->real() * factor, step->imag() / factor};
    }
    turn(degrees);
}

void DeepPlace::reflect() {
    right = std::conj(right);
    up = std::conj(up);
}

void DeepPlace::setIn(Import& import) const {
    if (zoom.isZero() || zoom.isNegative()) {
        throw InputError("the zoom must be above 0");
    }
    constexpr int spanDigits = 20;
    const Decimal span = roundToDigits(4 / toBig(zoom, 128), spanDigits).re;
    const auto isNear = [](Complex a, Complex b) { return std::abs(a - b) < 1e-12; };
    DeepPlace shown = *this;
    // In a symmetric set, the mirror image of a place is the plain view of its conjugate.
    if (formula != "burning-ship" && start.im.isZero() && isNear(up / right, {0, -1})) {
        shown.center.im = -center.im;
        shown.reflect();
    }
    import.scene.plane = Plane::Parameter;
    import.set("formula", start.isZero()
                              ? formula
                              : Formula(formula).definition()->startingFrom(mathematicsOf(start)));
    import.set("seed", shown.center.text());
    import.set("span", span.text());
    const FloatExp unit = import.scene.view.extent();
    import.setView(shown.center, unit * FloatExp(shown.right), unit * FloatExp(shown.up));
    if (import.scene.view.distortion.keepsShapes() && isNear(std::abs(up), 1)) {
        import.scene.view.span = span;  // With all its digits.
    }
}

Decimal importLongNumber(std::string_view key, std::string text) {
    std::erase_if(text,
                  [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    return importNumber(key, text);
}

}  // namespace juliascope
