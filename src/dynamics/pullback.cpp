#include "dynamics/pullback.hpp"

#include <utility>

#include "base/task.hpp"
#include "dynamics/orbit.hpp"

namespace juliascope {
namespace {

bool opposed(Complex a, Complex b) {
    return (a * std::conj(b)).real() < 0;
}

}  // namespace

Ascent ascend(const Point& seed, const Point& start, Scaled extent, const std::stop_token& stop) {
    const double log2Start = extent.log2();
    const auto patience = static_cast<std::size_t>(std::min(4096 - 256 * log2Start, 8e6));
    OrbitWalker walker(seed, start, log2Start - 16);
    Ascent ascent;
    for (; extent.log2() < std::log2(ordinarySpan); walker.step()) {
        throwIfCancelled(stop);
        if (walker.hasEscaped() || ascent.itinerary.size() > patience ||
            extent.log2() < 4 * log2Start - 64) {
            return ascent;
        }
        ascent.itinerary.push_back(walker.point());
        // A view that covers 0 is squared; any other is scaled by the derivative.
        const Scaled twice = walker.point() * Scaled(2.0);
        extent = extent * (extent.log2() > twice.log2() ? extent : twice);
    }
    return {std::move(ascent.itinerary), walker.point().value(), extent, true};
}

BigComplex fixedPoint(const BigComplex& seed) {
    const BigComplex root = squareRoot({0.25 - seed.re, -seed.im});
    return root.re.sign() >= 0 ? BigComplex{0.5 + root.re, root.im}
                               : BigComplex{0.5 - root.re, -root.im};
}

long bitsForPullBack(double log2Radius) {
    return bitsForRadius(2 * log2Radius);
}

BigComplex pullBack(const BigComplex& seed, BigComplex end, Itinerary& itinerary, double log2Radius,
                    const std::stop_token& stop) {
    // A point needs only the bits of the disc's image there. The itinerary may be that of a nearby
    // seed, whose discs differ by a few per cent.
    std::vector<long> bits;
    for (const Scaled& point : itinerary) {
        const double before = std::exchange(log2Radius, radiusAfterStep(log2Radius, point.log2()));
        bits.push_back(bitsForRadius(1.1 * std::min(before, log2Radius)));
    }
    for (std::size_t index = itinerary.size(); index-- > 0;) {
        throwIfCancelled(stop);
        end = end - seed;
        end.setPrecision(bits[index]);
        end = squareRoot(end);
        if (opposed(end.scaled().mantissa(), itinerary[index].mantissa())) {
            end = {-end.re, -end.im};
        }
        itinerary[index] = end.scaled();
    }
    return end;
}

Scaled extentBeforeStep(const Scaled& extent, const Scaled& z) {
    // A view that covers 0 is squared.
    return extent.log2() > 2 * z.log2() + 2 ? extent.root() : extent / z.doubled();
}

}  // namespace juliascope
