#include "render/deep/reference_orbit.hpp"

namespace juliascope {

bool ReferenceOrbit::Bounds::passes(Complex z, double reach) const {
    const double farthest = std::sqrt(std::norm(z)) + reach;
    const bool mayBeTrapped = trap.radius > 0 && Disc{trap.center, trap.radius + reach}.contains(z);
    return farthest * farthest <= 0.999 * bailout && !mayBeTrapped;
}

const ReferenceOrbit::Shortcut& ReferenceOrbit::longestShortcut(double log2Radius) const {
    return *std::prev(std::ranges::partition_point(
        shortcuts, [&](const Shortcut& one) { return one.log2Radius >= log2Radius; }));
}

int ReferenceOrbit::stepsToGrow(const Recipe& recipe, double log2Radius) const {
    const int order = recipe.family.power ? recipe.family.power->degree : 2;
    const double log2SeedRadius = recipe.isOfSeeds() ? log2Radius : noRadius;
    const Shortcut& shortcut = longestShortcut(log2Radius);
    double radius = log2Radius + shortcut.image.now.log2();
    int index = shortcut.index;
    for (; index < last(); ++index) {
        const Entry& entry = entries[index];
        const double whole = std::max(entry.point.log2(), 0.0);
        if (radius >= (recipe.isOfSeeds() ? std::min(entry.log2Clearance, whole) : whole)) {
            break;
        }
        radius = log2OfSum(log2OfSum(entry.log2Slope + radius, entry.log2Bend + order * radius),
                           log2SeedRadius);
        radius = std::max(radius, noRadius);
    }
    return std::max(entries[index].count, 0);
}

}  // namespace juliascope
