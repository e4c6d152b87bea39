#include "formats/importers/fractint/par_file.hpp"

#include <algorithm>
#include <numbers>

#include "base/text.hpp"
#include "numbers/big.hpp"

namespace juliascope {
namespace {

/// Fractint's screen, as a parallelogram in the plane.
struct ParFrame {
    Point center;
    FloatExp right;  ///< Along its bottom edge.
    FloatExp up;     ///< Along its left edge.
};

constexpr double screenAspect = 4.0 / 3;

ParFrame frameOfCorners(const std::vector<Decimal>& corners) {
    const Point topLeft{corners[0], corners[3]};
    const Point bottomRight{corners[1], corners[2]};
    const Point bottomLeft =
        corners.size() == 6 ? Point{corners[4], corners[5]} : Point{corners[0], corners[2]};
    const int places = std::ranges::max(corners, {}, &Decimal::places).places() + 1;
    const long bits = bitsForPlaces(places);
    const BigComplex sum = toBig(topLeft, bits) + toBig(bottomRight, bits);
    return {roundToPlaces(sum / 2, places), difference(bottomRight, bottomLeft),
            difference(topLeft, bottomLeft)};
}

/// x, y, magnification, and optionally that of x alone, the rotation and the skew. As in Fractint,
/// a magnification of x that is within `drift` of 1 or -1 counts as that.
ParFrame frameOfCenterMag(std::vector<Decimal> numbers, double drift) {
    numbers.resize(6);
    if (numbers[2].isZero() || numbers[2].isNegative()) {
        throw InputError("center-mag: the magnification must be above 0");
    }
    double stretch = std::abs(numbers[3].value()) < 1e-100 ? 1 : numbers[3].value();
    if (std::abs(std::abs(stretch) - 1) <= drift) {
        stretch = std::copysign(1, stretch);
    }
    const double rotation = numbers[4].value() * std::numbers::pi / 180;
    const FloatExp height = FloatExp::fromPolar(1 - numbers[2].log2(), -rotation);
    return {{numbers[0], numbers[1]},
            height * FloatExp(screenAspect / stretch),
            height * FloatExp(Complex(std::tan(numbers[5].value() * std::numbers::pi / 180), 1))};
}

ParFrame frameOf(const ParEntry& entry, const Extent& usual) {
    const auto inRange = [](std::vector<Decimal> numbers, std::size_t except) {
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            if (index != except && numbers[index].exponent() > 6) {
                throw InputError(excerpt(numbers[index].text()) + " is too large for a view");
            }
        }
        return numbers;
    };
    if (entry.values.contains("center-mag")) {
        const std::string drift = entry.word("aspectdrift");
        return frameOfCenterMag(inRange(entry.numbers("center-mag", 3, 6), 2),
                                drift.empty() ? 0.02 : importDouble("aspectdrift", drift));
    }
    if (!entry.values.contains("corners")) {
        return {Point::of(usual.center), FloatExp(usual.span * 4 / 3),
                FloatExp(Complex(0, usual.span))};
    }
    const auto corners = inRange(entry.numbers("corners", 4, 6), 6);
    if (corners.size() == 5) {
        throw InputError("corners: expected 4 or 6 numbers, not 5");
    }
    return frameOfCorners(corners);
}

/// The picture's width over its height. `viewwindows` has a reduction, the height over the width,
/// whether to crop, and then a width and a height in pixels.
double aspectOfPar(const ParEntry& entry) {
    const std::string window = entry.word("viewwindows");
    std::vector<std::string_view> fields = split(window, '/');
    fields.resize(5);
    const auto number = [&](std::size_t index) {
        return fields[index].empty() ? 0 : importDouble("viewwindows", fields[index]);
    };
    if (number(3) >= 1 && number(4) >= 1) {
        return number(3) / number(4);
    }
    return number(1) > 0.001 ? 1 / number(1) : screenAspect;
}

}  // namespace

void importParView(const ParEntry& entry, const Extent& usual, Import& import) {
    const ParFrame frame = frameOf(entry, usual);
    // The usual view is cropped to a window, not squeezed into it.
    const bool isUsual = !entry.values.contains("center-mag") && !entry.values.contains("corners");
    FloatExp right = frame.right / FloatExp(isUsual ? screenAspect : aspectOfPar(entry));
    // It is 1 for square pixels, and -1 for those of a mirrored frame.
    const Complex shape = (right / frame.up).value() * Complex(0, 1);
    if (frame.up.isZero() || !std::isnormal(shape.real()) || !std::isfinite(shape.imag())) {
        throw InputError("its view has no area");
    }
    // Corners are written with few digits. This moves no point by a tenth of a pixel at 1080p.
    constexpr double roundingError = 1e-4;
    if (const double side = std::copysign(1, shape.real());
        std::abs(shape - side) < roundingError) {
        right = frame.up * FloatExp(Complex(0, -side));
    }
    import.setView(frame.center, right, frame.up);
}

}  // namespace juliascope
