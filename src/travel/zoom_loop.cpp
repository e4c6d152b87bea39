#include "travel/zoom_loop.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "base/errors.hpp"
#include "dynamics/cycle.hpp"
#include "dynamics/exact_cycle.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {
namespace {

constexpr int longestPeriod = 400;
/// Here a view is only magnified by the next steps, and is too small for stripes and traps to have
/// seen any of them.
constexpr double log2LoopSpan = -40;
constexpr double doublingsPerSecond = 0.75;

/// The repelling cycle of the lowest period that has a point near the middle of an ordinary view.
std::optional<Cycle> cycleInView(Complex seed, Complex middle, double span,
                                 const ProgressReport& report) {
    constexpr int starts = 24;
    for (const double reach : {0.25 * span, span, 4.0}) {
        for (int period = 1; period <= longestPeriod; ++period) {
            throwIfCancelled(report);
            for (int start = 0; start < starts; ++start) {
                const Complex guess =
                    middle + std::polar(reach * start / starts, goldenAngle * start);
                auto cycle = roughCycleNear(seed, guess, period);
                if (cycle && std::abs(cycle->multiplier) > 1.001 &&
                    std::abs(cycle->multiplier) < 1e6 &&
                    std::abs(cycle->points.front() - middle) < reach) {
                    return cycle;
                }
            }
        }
    }
    return std::nullopt;
}

/// How often to go round the cycle: far enough to be a zoom, and with little turning.
int roundsFor(const Cycle& cycle, bool needsEvenSteps) {
    constexpr double leastDoublings = 2;
    constexpr double usualDoublings = 8;
    const double doublings = std::log2(std::abs(cycle.multiplier));
    const int first = static_cast<int>(std::ceil(leastDoublings / doublings));
    const int last = std::max(static_cast<int>(usualDoublings / doublings), first + 1);
    int best = 0;
    double leastCost = HUGE_VAL;
    for (int rounds = first; rounds <= last; ++rounds) {
        const double turn =
            std::remainder(rounds * std::arg(cycle.multiplier), 2 * std::numbers::pi);
        const double cost = std::abs(turn) / (rounds * doublings) + rounds * doublings / 20;
        if (cost < leastCost && (!needsEvenSteps || rounds * cycle.points.size() % 2 == 0)) {
            best = rounds;
            leastCost = cost;
        }
    }
    return best;
}

/// Each round adds to all counts alike, which only fitted colours ignore.
void makeColorsRepeat(Scene& scene) {
    scene.iterations.reset();
    scene.boundary = false;
    scene.style.mapping = Mapping::Standard;
    for (Layer& layer : scene.style.layers) {
        layer.fit = 1;
        layer.interior = layer.interior == Interior::Cycle ? Interior::Rich : layer.interior;
    }
}

}  // namespace

Film zoomLoop(Scene scene, const ProgressReport& report) {
    if (scene.isParameterPlane() || !scene.formula.has(Ability::Quadratic)) {
        throw InputError("a zoom loop needs a Julia set of z\u00B2 + c");
    }
    const Distortion distortion = scene.view.distortion;
    const Ascent ascent =
        ascend({}, scene.seed, scene.view.center, scene.view.circumscribed().extent(), report);
    const std::optional<Cycle> cycle =
        ascent.grew
            ? cycleInView(scene.seed.value(), ascent.end, std::abs(ascent.extent.value()), report)
            : std::nullopt;
    if (!cycle) {
        throw InputError("a zoom loop needs a view that shows some of the set's edge");
    }
    const int rounds = roundsFor(
        *cycle, std::ranges::count(scene.style.layers, Coloring::Bands, &Layer::coloring) > 0);
    const double doublings = rounds * std::log2(std::abs(cycle->multiplier));
    const double turn = std::remainder(toDegrees(rounds * std::arg(cycle->multiplier)), 360);

    makeColorsRepeat(scene);
    Scene last = scene;
    scene.view = View::about({}, FloatExp::fromPolar(log2LoopSpan, ascent.extent.angle()));
    last.view = {{}, spanFromLog2(log2LoopSpan - doublings), scene.view.rotation - turn};
    scene.view.distortion = last.view.distortion = distortion;
    scene.view.center = last.view.center =
        periodicPoint(scene.seed, cycle->points.front(), static_cast<int>(cycle->points.size()),
                      last.view.places());
    return {.keyframes = {{0, scene}, {std::round(doublings / doublingsPerSecond), last}},
            .loop = true,
            .loopSeconds = 0};
}

}  // namespace juliascope
