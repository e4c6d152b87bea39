#include "render/deep/reference_cache.hpp"

#include <cmath>

#include "render/variant.hpp"

namespace juliascope {
namespace {

using Recipe = ReferenceOrbit::Recipe;

/// How far a reference may be from the centre, in spans, and how many bits finer than a pixel.
struct Tolerance {
    double distance;
    int spareBits;
};
constexpr Tolerance usable{4, 8};
constexpr Tolerance comfortable{1.5, 40};

int pixelDepth(const Scene& scene) {
    return static_cast<int>(std::max(0.0, std::log2(scene.size.height) - scene.view.span.log2()));
}

Recipe recipeFor(const Request& request) {
    const Scene& scene = request.scene;
    const int depth = roundUp(pixelDepth(scene) + 48, 64);
    const bool focusInView = request.focus && std::abs(scene.view.spotOf(*request.focus)) < 1.2;
    // Few orbits that are worth following need more than 256 steps to double an offset.
    const int steps = std::min(scene.iterations.value_or(256 * depth), ReferenceOrbit::maxSteps);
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
        return Reference{recipe, compute(recipe), critical ? critical : compute(ofZero)};
    });
}

}  // namespace juliascope
