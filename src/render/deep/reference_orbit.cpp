#include "render/deep/reference_orbit.hpp"

#include "base/task.hpp"
#include "dynamics/orbit.hpp"

namespace juliascope {
namespace {

/// d -> factor * d, while |d| < 2^log2Radius.
struct LinearMap {
    Scaled factor;
    double log2Radius = 0;

    [[nodiscard]] LinearMap then(const LinearMap& next) const {
        return {next.factor * factor, std::min(log2Radius, next.log2Radius - factor.log2())};
    }

    [[nodiscard]] kernel::Skip rounded() const {
        // An offset with exponent e is below 2^(e + 1/2).
        const double radius = std::max<double>(std::floor(log2Radius - 0.5), kernel::NO_RADIUS);
        return {splitIntoFloats(factor.mantissa()).first, static_cast<int>(factor.exponent()),
                static_cast<int>(radius)};
    }
};

/// d -> (2Z + d) d is linear to a float's precision while |d| < 2^-24 |2Z|. No skip may pass a
/// point where an orbit could end.
LinearMap singleStep(const Scaled& z, const ReferenceOrbit::Bounds& bounds) {
    const Scaled twice = z * Scaled(2.0);
    const bool skippable = std::norm(z.mantissa()) > 0 && bounds.passes(z.value(), 0);
    return {twice, skippable ? twice.log2() - 24 : 4.0 * +kernel::NO_RADIUS};
}

/// Adds the step from the newest point to the tree, and every longer skip that ends with it.
/// `open` holds the complete subtrees that still lack a right-hand partner.
void addToSkipTree(LinearMap map, std::vector<LinearMap>& open, std::vector<kernel::Skip>& skips) {
    skips.push_back(map.rounded());
    skips.push_back({{}, 0, kernel::NO_RADIUS});
    const std::size_t end = skips.size() / 2;
    for (std::size_t length = 2; end % length == 0; length *= 2) {
        map = open.back().then(map);
        open.pop_back();
        skips[2 * (end - length) + length - 1] = map.rounded();
    }
    open.push_back(map);
}

}  // namespace

std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(Complex value) {
    // Volatile, because GCC 12's vectoriser drops a conversion to float and back.
    const volatile auto x = static_cast<float>(value.real());
    const volatile auto y = static_cast<float>(value.imag());
    return {{x, y}, {static_cast<float>(value.real() - x), static_cast<float>(value.imag() - y)}};
}

bool ReferenceOrbit::Bounds::passes(Complex z, double reach) const {
    const double farthest = std::sqrt(std::norm(z)) + reach;
    const bool mayBeTrapped = trap.radius > 0 && Disc{trap.center, trap.radius + reach}.contains(z);
    return farthest * farthest <= std::min(16.0, 0.999 * bailout) && !mayBeTrapped;
}

ReferenceOrbit ReferenceOrbit::compute(const Recipe& recipe, const std::stop_token& stop) {
    const std::vector<Disc> discs = trapDiscs(criticalFate(recipe.seed.value()), shadingDiscRadius);
    const Disc trap = discs.empty() ? Disc{} : discs.front();
    const Disc wellInside{trap.center, trap.radius / 2};

    ReferenceOrbit orbit{.bounds = {trap, recipe.bailout}};
    std::vector<LinearMap> open;
    for (OrbitWalker walker(recipe.seed, recipe.start, -recipe.depth);; walker.step()) {
        throwIfCancelled(stop);
        const Scaled& z = walker.point();
        orbit.points.push_back(z);
        addToSkipTree(singleStep(z, orbit.bounds), open, orbit.skips);

        // The orbit of 0 takes over from all others, so it must have a step.
        orbit.complete = walker.hasEscaped() || walker.log2Radius() > 0 ||
                         (orbit.steps() > 0 && wellInside.contains(z.value()));
        if (orbit.complete || orbit.steps() >= std::min(recipe.steps, maxSteps)) {
            return orbit;
        }
    }
}

int ReferenceOrbit::stepsToGrow(double log2Radius) const {
    int count = 0;
    for (; count < steps() && log2Radius < 0; ++count) {
        log2Radius = radiusAfterStep(log2Radius, points[count].log2());
    }
    return count;
}

}  // namespace juliascope
