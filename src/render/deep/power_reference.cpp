#include "render/deep/reference.hpp"

#include "dynamics/critical_escape.hpp"
#include "render/deep/power_orbits.hpp"

namespace juliascope {
namespace {

std::shared_ptr<const ReferenceOrbit> computed(const Recipe& recipe, const ProgressReport& report) {
    return std::make_shared<const ReferenceOrbit>(powerOrbit(recipe, report));
}

/// For an orbit that is known to end, however long that takes.
Recipe toItsEnd(Recipe recipe) {
    recipe.steps = recipe.isAutomatic ? maxIterations : recipe.steps;
    return recipe;
}

Recipe recipeOfZero(Recipe recipe) {
    if (!recipe.isOfSeeds()) {
        recipe.start = {};
        recipe.log2Reach = 0;  // Pixels come to it at any offset.
    }
    return recipe;
}

DeepArithmetic arithmeticFor(const Recipe& recipe, const ReferenceOrbit& critical) {
    const auto choose = recipe.isOfSeeds() ? DeepArithmetic::chooseAround : DeepArithmetic::choose;
    return choose(recipe.family.power.value(), recipe.seed.value(), critical.gain, recipe.fineness);
}

/// A reference with only its orbit of 0.
Reference withCriticalOrbit(Recipe recipe, const ProgressReport& report) {
    Reference reference{.orbits = {computed(recipe, report)}};
    if (!recipe.isOfSeeds() && reference.critical().complete) {
        const ReferenceOrbit::Entry& end = reference.critical().entries.back();
        reference.criticalEscape = end.point.log2() > std::log2(escapeRadius) ? end.count : 0;
    } else if (!recipe.isOfSeeds() && recipe.isAutomatic) {
        reference.criticalEscape =
            slowCriticalEscape(recipe.family.power.value(), recipe.seed, report).value_or(0);
        if (reference.criticalEscape > 0) {
            recipe = toItsEnd(recipe);
            reference.orbits = {computed(recipe, report)};
        }
    }
    reference.arithmetic = arithmeticFor(recipe, reference.critical());
    const ReferenceOrbit& orbit = reference.critical();
    if (reference.arithmetic.floatFloat && !recipe.wantsEveryStep && orbit.hasFreeLeaps) {
        recipe.wantsEveryStep = true;
        reference.orbits = {computed(recipe, report)};
    }
    return reference;
}

Reference withPoints(Reference reference) {
    for (const auto& orbit : reference.orbits) {
        for (const ReferenceOrbit::Entry& entry : orbit->entries) {
            const FloatExp& z = entry.point;
            const auto [high, low] =
                splitIntoFloats(reference.arithmetic.floatFloat ? z.mantissa() : z.value());
            reference.points.push_back({high, low});
        }
    }
    return reference;
}

}  // namespace

Reference Reference::ofPower(const Recipe& recipe, const std::optional<Reference>& earlier,
                             const ProgressReport& report) {
    const Recipe ofZero = recipeOfZero(recipe);
    const bool hasOneOrbit = recipe.start == ofZero.start;
    Reference reference =
        earlier && !earlier->track && recipeOfZero(earlier->recipe) == ofZero
            ? Reference{.orbits = {earlier->orbits.back()},
                        .criticalEscape = earlier->criticalEscape,
                        .arithmetic = earlier->arithmetic}
            : withCriticalOrbit(ofZero, hasOneOrbit ? report : partOf(report, 0, 0.5));
    reference.recipe = recipe;
    if (!hasOneOrbit) {
        // If the orbit of 0 ends, no neutral cycle holds any other orbit for ever.
        const bool allEnd = reference.critical().complete || reference.criticalEscape > 0;
        Recipe ofView = allEnd ? toItsEnd(recipe) : recipe;
        ofView.wantsEveryStep = ofView.wantsEveryStep || reference.arithmetic.floatFloat;
        reference.orbits.insert(reference.orbits.begin(), computed(ofView, partOf(report, 0.5, 1)));
    }
    return withPoints(std::move(reference));
}

Reference Reference::ofPowerAlong(const Recipe& recipe, const Track& track) {
    // No track comes near 0, so few bits do for the orbit that starts there.
    Recipe ofZero = recipeOfZero(recipe);
    ofZero.depth = 64;
    ofZero.steps = std::min(recipe.steps, automaticSteps(ofZero));
    Reference reference{recipe,
                        {std::make_shared<const ReferenceOrbit>(powerOrbitAlong(recipe, track)),
                         computed(ofZero, {})}};
    reference.arithmetic = arithmeticFor(recipe, reference.critical());
    return withPoints(std::move(reference));
}

}  // namespace juliascope
