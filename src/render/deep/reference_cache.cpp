#include "render/deep/reference_cache.hpp"

#include <cmath>

#include "dynamics/sensitivity.hpp"
#include "render/variant.hpp"

namespace juliascope {
namespace {

using Recipe = ReferenceOrbit::Recipe;

/// How far a reference may be from the centre, in spans, and how many bits finer than a pixel.
struct Tolerance {
    double distance;
    int spareBits;
};
constexpr Tolerance usable{4, 0};
constexpr Tolerance comfortable{1.5, 32};

/// In the tallest frame, so that all sizes of a picture share one reference.
int pixelDepth(const Scene& scene) {
    return static_cast<int>(std::max(0.0, std::log2(maxSide) - scene.view.span.log2()));
}

/// Most orbits end by themselves, and may take as long as they need. Those of a confined seed may
/// never end, and few that are worth following need more than 256 steps to double an offset.
int automaticSteps(const Scene& scene, int depth) {
    const Sensitivity seed = sensitivityOf(scene.seed.value());
    const double most = ReferenceOrbit::maxSteps;
    return static_cast<int>(seed.confined ? std::min(depth * std::max(256.0, 4 * seed.gain), most)
                                          : most);
}

Recipe recipeFor(const Request& request) {
    const Scene& scene = request.scene;
    const int depth = roundUp(pixelDepth(scene) + 40, 64);
    const bool focusInView = request.focus && std::abs(scene.view.spotOf(*request.focus)) < 1.2;
    const int steps = scene.iterations ? std::min(*scene.iterations, ReferenceOrbit::maxSteps)
                                       : automaticSteps(scene, depth);
    Recipe recipe{scene.seed, focusInView ? *request.focus : scene.view.center, depth, steps};
    recipe.bailout = request.bailout().value_or(recipe.bailout);
    return recipe;
}

bool serves(const Recipe& made, const Recipe& wanted, const Request& request, Tolerance tolerance) {
    if (!request.reuseOrbits) {
        return made == wanted;
    }
    const Scene& scene = request.scene;
    const int stepsNeeded = scene.iterations ? wanted.steps : wanted.steps / 2;
    return made.seed == scene.seed && made.steps >= stepsNeeded && made.bailout <= wanted.bailout &&
           made.depth >= pixelDepth(scene) + tolerance.spareBits &&
           std::abs(scene.view.spotOf(made.start)) < tolerance.distance;
}

double gainOf(const ReferenceOrbit& critical) {
    GainMeter meter;
    for (int index = 1; index < critical.steps(); ++index) {
        meter.step(critical.points[index].log2());
    }
    return meter.gain();
}

/// Fills in what follows from the recipe and the two orbits.
Reference completed(Reference reference) {
    reference.arithmetic =
        DeepArithmetic::choose(reference.recipe.seed.value(), gainOf(*reference.critical));
    const bool wide = reference.arithmetic.wide;
    for (const auto& orbit : {reference.view, reference.critical}) {
        for (const Scaled& z : orbit->points) {
            const auto [high, low] = splitIntoFloats(wide ? z.mantissa() : z.value());
            reference.points.push_back({high, low});
        }
    }
    return reference;
}

}  // namespace

const Reference* ReferenceCache::find(const Request& request, Seconds patience) {
    const Recipe wanted = recipeFor(request);
    const auto currentServes = [&](Tolerance tolerance) {
        return current_ && serves(current_->recipe, wanted, request, tolerance);
    };
    if (currentServes(comfortable)) {
        return &*current_;
    }
    if (!pending_ || !serves(pendingRecipe_, wanted, request, usable)) {
        start(wanted);
    }
    if (pending_->ready(currentServes(usable) ? Seconds(0) : patience)) {
        current_ = pending_->take();
        pending_.reset();
    }
    return currentServes(usable) ? &*current_ : nullptr;
}

void ReferenceCache::start(const Recipe& recipe) {
    const Recipe ofZero{recipe.seed, {}, recipe.depth, recipe.steps, recipe.bailout};
    std::shared_ptr<const ReferenceOrbit> critical;
    if (current_ && current_->recipe == Recipe{ofZero.seed, current_->recipe.start, ofZero.depth,
                                               ofZero.steps, ofZero.bailout}) {
        critical = current_->critical;
    }
    pendingRecipe_ = recipe;
    pending_.emplace([recipe, ofZero, critical](const std::stop_token& stop) {
        const auto compute = [&](const Recipe& which) {
            return std::make_shared<const ReferenceOrbit>(ReferenceOrbit::compute(which, stop));
        };
        const auto zero = critical ? critical : compute(ofZero);
        return completed({recipe, recipe == ofZero ? zero : compute(recipe), zero});
    });
}

}  // namespace juliascope
