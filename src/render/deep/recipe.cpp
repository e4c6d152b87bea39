#include "render/deep/recipe.hpp"

#include <cmath>

#include "dynamics/sensitivity.hpp"
#include "render/deep/record_layout.hpp"

namespace juliascope {
namespace {

/// How far a reference may be from the centre, in spans, and how many bits it must have to spare.
struct Tolerance {
    double distance;
    int spareBits;       ///< Finer than a pixel,
    int spareSpanBits;   ///< finer than the span, in the parameter plane,
    int spareReachBits;  ///< and beyond the frame.
};
constexpr std::array<Tolerance, 2> tolerances{{{4, 0, -2, 0}, {1.5, 32, 8, 8}}};

int spanDepthOf(const Scene& scene) {
    return static_cast<int>(std::ceil(-scene.view.circumscribed().span.log2()));
}

/// In the tallest frame, so that all sizes of a picture share one reference.
int pixelDepthOf(const Scene& scene) {
    const double pixelsInSpan = maxSide / scene.view.distortion.shortAxis();
    return static_cast<int>(std::max(0.0, std::log2(pixelsInSpan) - scene.view.span.log2()));
}

/// Of a point up to a span outside the frame, from a reference that is only just usable.
int log2ReachOf(const Scene& scene) {
    const double spans = tolerances.front().distance + cornerDistance(scene.size) + 1;
    return static_cast<int>(std::ceil(std::log2(spans))) + 1 - spanDepthOf(scene);
}

int entriesWithin(std::size_t memory, const Recipe& recipe) {
    const std::size_t coefficients = (recipe.isOfSeeds() ? 2 : 1) * (recipe.mirrors() ? 2 : 1);
    // A power's record is its point, and its parts if it has a fold.
    const std::size_t record = recipe.family.power ? 2 : recordLength(*recipe.form());
    const std::size_t bytes = (2 + coefficients + record) * kernel::BLA_ENTRY_BYTES;
    if (recipe.family.power) {
        const std::size_t orbits = recipe.isOfSeeds() || recipe.start.isZero() ? 1 : 2;
        return static_cast<int>(
            std::min<std::size_t>(memory / (orbits * bytes), Recipe::maxEntries));
    }
    // The orbits of a formula share their entries.
    constexpr std::size_t mostBytes = std::size_t{400} << 20;
    return static_cast<int>(std::min(memory, mostBytes) / bytes);
}

}  // namespace

Recipe Recipe::of(const Request& request, std::size_t memory) {
    constexpr int spareBitsToZoomOut = 32;
    const Scene& scene = request.scene;
    const bool focusInView =
        request.focus && std::abs(scene.view.spotOf(request.focus->point)) < 1.2;
    // One orbit serves a flight all the way down.
    const int further = focusInView ? std::max(request.focus->depth - spanDepthOf(scene), 0) : 0;
    const Measures measures = request.measures();
    Recipe recipe{.seed = scene.seed,
                  .start = focusInView ? request.focus->point : scene.view.center,
                  .depth = roundUp(pixelDepthOf(scene) + further + 40, 64),
                  .log2Reach = log2ReachOf(scene) + (request.reuseOrbits ? spareBitsToZoomOut : 0),
                  .plane = scene.plane,
                  .family = scene.family(),
                  .fineness = Fineness::of(scene),
                  .isAutomatic = !scene.iterations};
    if (scene.isParameterPlane()) {
        recipe.seed = recipe.start;
        recipe.spanDepth = spanDepthOf(scene) + further + (request.reuseOrbits ? 24 : 0);
    }
    recipe.steps = scene.iterations ? *scene.iterations : automaticSteps(recipe);
    recipe.bailout = measures.bailout.value_or(recipe.bailout);
    if (!recipe.family.power && !(measures.bailout && recipe.family.definition->ending.radius)) {
        recipe.bailout = HUGE_VAL;  // It has only its own test.
    }
    recipe.wantsEveryStep = measures.everyPoint || recipe.fineness.needsFloatFloatStart;
    recipe.mostEntries = entriesWithin(memory, recipe);
    return recipe;
}

Recipe Recipe::ofTrack(const Request& request, std::size_t memory) {
    Recipe recipe = of(request, memory);
    recipe.start = request.scene.view.center;
    recipe.depth = pixelDepthOf(request.scene) + trackSpareBits;
    recipe.log2Reach = log2ReachOf(request.scene);
    recipe.wantsEveryStep = true;
    return recipe;
}

bool Recipe::serves(const Recipe& wanted, const Request& request, Fit fit) const {
    if (!request.reuseOrbits) {
        return *this == wanted;
    }
    const Tolerance tolerance = tolerances.at(static_cast<std::size_t>(fit));
    const Scene& scene = request.scene;
    const int stepsNeeded = scene.iterations ? wanted.steps : wanted.steps / 2;
    const bool fitsPlane = scene.isParameterPlane()
                               ? spanDepth >= spanDepthOf(scene) + tolerance.spareSpanBits
                               : seed == scene.seed;
    return plane == scene.plane && family == wanted.family && fitsPlane &&
           fineness == wanted.fineness && (isAutomatic || !wanted.isAutomatic) &&
           (wantsEveryStep || !wanted.wantsEveryStep) && steps >= stepsNeeded &&
           bailout <= wanted.bailout && depth >= pixelDepthOf(scene) + tolerance.spareBits &&
           log2Reach >= log2ReachOf(scene) + tolerance.spareReachBits &&
           std::abs(scene.view.circumscribed().spotOf(start)) < tolerance.distance;
}

/// Most orbits end by themselves, and may take as long as they need. Those of a confined seed may
/// never end, and few that are worth following need more than 256 steps to double an offset.
int automaticSteps(const Recipe& recipe) {
    const std::optional<Power>& power = recipe.family.power;
    if (recipe.isOfSeeds()) {
        return power ? maxIterations : 1 << 22;
    }
    const double most = std::clamp(1024.0 * recipe.depth, power ? 0x1p20 : 0x1p18, 0x1p23);
    const Sensitivity found = power ? sensitivityOf(recipe.seed.value(), *power) : Sensitivity();
    return static_cast<int>(
        found.confined ? std::min(recipe.depth * std::max(256.0, 4 * found.gain), most) : most);
}

double cornerDistance(Size size) {
    return std::max(1.1, std::hypot(static_cast<double>(size.width) / size.height, 1.0) / 2);
}

}  // namespace juliascope
