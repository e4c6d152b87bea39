#include "dynamics/orbit_walker.hpp"

#include "base/geometry.hpp"
#include "dynamics/formula_walker.hpp"
#include "dynamics/power_walker.hpp"

namespace juliascope {

std::unique_ptr<OrbitWalker> OrbitWalker::of(const Family& family, const Point& seed,
                                             const Point& start, double log2Radius,
                                             double log2SeedRadius) {
    if (family.power) {
        return std::make_unique<PowerWalker>(*family.power, seed, start, log2Radius,
                                             log2SeedRadius);
    }
    return std::make_unique<FormulaWalker>(
        family, FormulaWalker::exactSeed(seed, log2Radius),
        FormulaWalker::Origin{toBig(start, bitsForRadius(log2Radius))}, log2Radius, log2SeedRadius);
}

std::pair<std::unique_ptr<OrbitWalker>, Tangent> OrbitWalker::ofSeed(const Family& family,
                                                                     const Point& seed,
                                                                     double log2Radius) {
    if (family.power) {
        return {of(family, seed, {}, log2Radius, log2Radius), Tangent{Linear{FloatExp()}}};
    }
    auto walker =
        std::make_unique<FormulaWalker>(FormulaWalker::ofPixel(family, {}, seed, log2Radius));
    const Tangent start{walker->derivatives().byPoint};
    walker->step();
    return {std::move(walker), start};
}

long bitsForRadius(double log2Radius) {
    return roundUp(static_cast<long>(std::clamp(-log2Radius, 0.0, 1e6)) + 64, 64L);
}

}  // namespace juliascope
