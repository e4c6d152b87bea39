#include "dynamics/critical_start.hpp"

#include "dynamics/orbit_walker.hpp"
#include "scene/scene.hpp"

namespace juliascope {

CriticalStart CriticalStart::of(const Family& family, const Point& seed, double log2Radius) {
    if (family.power) {
        return {.order = static_cast<double>(family.power->degree)};
    }
    // The order need not be whole, so it is measured: by the slopes at two small offsets.
    constexpr int log2Offset = -32;
    const double log2Finest = std::min(log2Radius, 0.0) + 2 * log2Offset;
    const auto start = OrbitWalker::ofSeed(family, seed, log2Finest).first;
    const auto slopeAt = [&](int exponent) {
        return start->beside(FloatExp(1.0, exponent), {}, {}, 4 * log2Offset)
            ->derivatives()
            .byPoint.straight;
    };
    const FloatExp slope = slopeAt(log2Offset);
    const double measured = 1 + slopeAt(log2Offset + 1).log2() - slope.log2();
    const double order = std::clamp(std::round(100 * measured) / 100, 0.1, 64.0);
    const int places = 12 - static_cast<int>(std::min(log2Radius, 0.0) * std::log10(2.0));
    const bool isPlace = start->point().log2() < std::log2(maxCenter);
    return {isPlace ? roundToPlaces(start->exact(), places) : Point(), order,
            slope.isZero()
                ? FloatExp(1.0)
                : slope * FloatExp::fromPolar((1 - order) * log2Offset, 0) / FloatExp(order)};
}

}  // namespace juliascope
