#include "viewer/commands/effects.hpp"

#include <fmt/format.h>

#include "dynamics/misiurewicz.hpp"
#include "dynamics/twin.hpp"
#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "travel/follow.hpp"
#include "travel/minibrots.hpp"

namespace juliascope {
namespace {

/// A long flight speeds up to take about this long.
constexpr double longestFlightSeconds = 12;

/// The cursor if it is on the parameter plane, and otherwise the middle.
Complex aimOf(const ViewerState& state) {
    if (state.document.scene().isParameterPlane()) {
        return state.ui.pointing ? state.ui.cursor : 0;
    }
    return state.ui.mapCursor.value_or(0);
}

[[noreturn]] void findNo(std::string_view what) {
    throw InputError(
        fmt::format("There is no {} near there. Try closer to the edge of the set.", what));
}

/// Puts the marker on `seed`, and if it `snaps`, the middle of the view too.
void mark(ViewerState& state, const Point& seed, bool snaps) {
    state.document.edit(Cause::Command, [&](Scene& scene) {
        // A deep Julia view would be off the new set. A twin goes with the seed.
        View& julia = state.planes.viewOf(Plane::Julia, scene);
        if (seed != scene.seed && needsFollowing(julia) && !state.planes.twinned()) {
            julia = wholeView(scene.formula, Plane::Julia);
        }
        scene.seed = seed;
        if (snaps) {
            state.planes.viewOf(Plane::Parameter, scene).center = seed;
        } else {
            state.planes.freeLimit(Plane::Parameter, scene);
        }
    });
    state.ui.layout.seedMap = state.ui.layout.seedMap || !state.document.scene().isParameterPlane();
}

void goToMinibrot(ViewerState& state, MinibrotGoal goal, const Center& minibrot) {
    const Point size = roundToDigits(FloatExp::fromPolar(minibrot.size.log2(), 0), 2);
    state.notices.tell(
        fmt::format("Minibrot of period {} and size {}", minibrot.period, size.re.text()));
    mark(state, minibrot.seed, goal == MinibrotGoal::Snap);
    if (goal == MinibrotGoal::Snap) {
        return;
    }
    state.ui.flownTo = minibrot;
    const View& view = state.parameterView();
    const View end = goal == MinibrotGoal::FlyPartWay
                         ? viewOnWayTo(minibrot, view, state.ui.partWay)
                         : viewOfMinibrot(minibrot, view.rotation);
    const bool isDive = goal == MinibrotGoal::Dive;
    const double brisk = std::max(3 * Approach::diveSpeed,
                                  (view.span.log2() - end.span.log2()) / longestFlightSeconds);
    state.motion.driver =
        Flight{end, Approach(isDive ? Approach::diveSpeed : brisk, end.span.log2()), isDive};
}

}  // namespace

void seekMinibrot(ViewerState& state, MinibrotGoal goal) {
    const auto search = [&state, view = state.parameterView(), spot = aimOf(state),
                         family = state.document.scene().family(),
                         goal](const ProgressReport& report) {
        const std::optional<Center> found = goal == MinibrotGoal::Dive
                                                ? minibrotForDive(view, spot, report)
                                                : minibrotNear(family, view, spot, report);
        if (!found) {
            findNo("minibrot");
        }
        return [&state, goal, minibrot = *found] { goToMinibrot(state, goal, minibrot); };
    };
    state.finder.start("Finding a minibrot", search);
}

void seekMisiurewicz(ViewerState& state) {
    const auto search = [&state, view = state.parameterView(),
                         spot = aimOf(state)](const ProgressReport& report) {
        // With digits to spare, for the zoom into it that is likely to follow.
        const int places = view.places() + 100;
        for (const double spots : {0.03, 0.12, 0.5}) {
            const double log2Radius = view.span.log2() + std::log2(spots);
            if (const auto found =
                    findMisiurewicz({view.pointAt(spot), log2Radius, places}, report)) {
                return [&state, point = *found] {
                    state.notices.tell(
                        fmt::format("Misiurewicz point of preperiod {} and period {}",
                                    point.preperiod, point.period));
                    mark(state, point.seed, true);
                };
            }
        }
        findNo("Misiurewicz point");
    };
    state.finder.start("Finding a Misiurewicz point", search);
}

void toggleTwin(ViewerState& state) {
    const Scene& shown = state.document.scene();
    if (!shown.isParameterPlane()) {
        return state.document.edit(Cause::Command, [&](Scene& scene) {
            state.planes.showSeed(scene);
            scene = state.planes.mapBeside(scene);
        });
    }
    state.document.stopMoving();
    const Point marked = shown.view.isWithin(shown.seed, 0.5) ? shown.seed : shown.view.center;
    if (std::abs(marked.value()) > maxSeed) {
        return state.notices.warn("That place is too far from the set to have a twin.");
    }
    state.finder.start(
        "Framing the twin", [&state, family = shown.family(), marked, minibrot = state.ui.flownTo,
                             view = shown.view](const ProgressReport& report) {
            const Point seed = minibrot && minibrot->seed == marked
                                   ? seedBeside(family, *minibrot, view, report)
                                   : marked;
            return [&state, seed, marked, similarity = twinSimilarity(family, seed, view, report)] {
                if (seed != marked) {
                    state.notices.tell(
                        "The seed has moved just off the minibrot, whose own twin is plain.");
                }
                state.document.edit(Cause::Command, [&](Scene& scene) {
                    scene.seed = seed;
                    state.planes.beginTwin(scene, similarity);
                    scene = state.planes.mapBeside(scene);
                });
            };
        });
}

}  // namespace juliascope
