#include "viewer/state/searches.hpp"

#include <fmt/format.h>

#include "dynamics/misiurewicz.hpp"
#include "dynamics/twin.hpp"
#include "numbers/big.hpp"
#include "travel/minibrots.hpp"

namespace juliascope {
namespace {

/// A long flight speeds up to take about this long.
constexpr double longestFlightSeconds = 12;

/// The cursor if it is on the parameter plane, and otherwise the middle.
Complex aimOf(const ViewerState& state) {
    if (state.document.scene.showsSeeds()) {
        return state.ui.pointing ? state.ui.cursor : 0;
    }
    return state.ui.mapCursor.value_or(0);
}

Finder::Conclusion sayNothingFound(const std::string& what) {
    return [what](ViewerState& state) {
        state.notices.warn(
            fmt::format("There is no {} near there. Try closer to the edge of the set.", what));
    };
}

void markAndShow(ViewerState& state, const Point& seed) {
    state.motion.stop();
    state.endStep();
    state.document.scene.seed = seed;
    state.ui.layout.seedMap = state.ui.layout.seedMap || !state.document.scene.showsSeeds();
}

void snapTo(ViewerState& state, const Point& seed) {
    markAndShow(state, seed);
    state.parameterView().center = seed;
}

void goToMinibrot(ViewerState& state, Action action, const Center& minibrot) {
    const Point size = roundToDigits(Scaled::fromPolar(minibrot.size.log2(), 0), 2);
    state.notices.tell(
        fmt::format("Minibrot of period {} and size {}", minibrot.period, size.re.text()));
    if (action == Action::SnapToMinibrot) {
        return snapTo(state, minibrot.seed);
    }
    markAndShow(state, minibrot.seed);
    state.planes.freeLimit(Plane::Parameter, state.document.scene);
    const View& view = state.parameterView();
    const View end = action == Action::FlyPartWay ? viewOnWayTo(minibrot, view, state.ui.partWay)
                                                  : viewOfMinibrot(minibrot, view.rotation);
    const double brisk = std::max(3 * Approach::diveSpeed,
                                  (view.span.log2() - end.span.log2()) / longestFlightSeconds);
    state.motion.startFlight(end, action == Action::Dive ? Approach::diveSpeed : brisk);
}

}  // namespace

void seekMinibrot(ViewerState& state, Action action) {
    state.finder.start("Finding a minibrot",
                       [view = state.parameterView(), spot = aimOf(state),
                        action](const ProgressReport& report) -> Finder::Conclusion {
                           const std::optional<Center> found =
                               action == Action::Dive ? minibrotForDive(view, spot, report)
                                                      : minibrotNear(view, spot, report);
                           if (!found) {
                               return sayNothingFound("minibrot");
                           }
                           return [action, minibrot = *found](ViewerState& now) {
                               goToMinibrot(now, action, minibrot);
                           };
                       });
}

void seekMisiurewicz(ViewerState& state) {
    state.finder.start("Finding a Misiurewicz point",
                       [view = state.parameterView(),
                        spot = aimOf(state)](const ProgressReport& report) -> Finder::Conclusion {
                           // With digits to spare, for the zoom into it that is likely to follow.
                           const int places = view.places() + 100;
                           for (const double spots : {0.03, 0.12, 0.5}) {
                               const MisiurewiczSearch search{
                                   view.pointAt(spot), view.span.log2() + std::log2(spots), places};
                               if (const auto found = findMisiurewicz(search, report)) {
                                   return [point = *found](ViewerState& now) {
                                       now.notices.tell(fmt::format(
                                           "Misiurewicz point of preperiod {} and period {}",
                                           point.preperiod, point.period));
                                       snapTo(now, point.seed);
                                   };
                               }
                           }
                           return sayNothingFound("Misiurewicz point");
                       });
}

void toggleTwin(ViewerState& state) {
    Scene& scene = state.document.scene;
    state.stopMoving();
    if (!scene.showsSeeds()) {
        state.planes.showSeed(scene);
        return state.planes.swap(scene);
    }
    const Point seed = scene.view.isWithin(scene.seed, 0.5) ? scene.seed : scene.view.center;
    if (std::abs(seed.value()) > maxSeed) {
        return state.notices.warn("That place is too far from the set to have a twin.");
    }
    state.finder.start("Framing the twin", [power = scene.formula.power(), seed,
                                            view = scene.view](const ProgressReport& report) {
        return [seed, similarity = twinSimilarity(power, seed, view, report)](ViewerState& now) {
            now.stopMoving();
            now.document.scene.seed = seed;
            now.planes.beginTwin(now.document.scene, similarity);
            now.planes.swap(now.document.scene);
        };
    });
}

}  // namespace juliascope
