#include "surprise/doubling.hpp"

#include "dynamics/critical_orbit.hpp"
#include "dynamics/critical_start.hpp"
#include "dynamics/formula_centers.hpp"
#include "dynamics/twin.hpp"
#include "surprise/framing.hpp"

namespace juliascope {
namespace {

int placesWithin(const FloatExp& radius) {
    return static_cast<int>(-std::min(radius.log2(), 0.0) * std::log10(2.0)) + 6;
}

/// The steps of one period, near the critical point and the centre.
struct FirstReturn {
    CriticalStart map;  ///< Its factor is A.
    FloatExp bySeed;

    static FirstReturn of(const Doubling& at, const ProgressReport& report) {
        const Family family = at.scene.family();
        const double log2Span = at.scene.view.span.log2();
        CriticalStart map = CriticalStart::of(family, at.scene.seed, log2Span);
        CriticalOrbit orbit(at.scene.seed, 2 * map.order * log2Span - 32, family);
        for (; orbit.count() < at.period && !orbit.hasEnded(); orbit.step()) {
            reportSometimes(report, orbit.count(), 0);
        }
        map.factor = map.factor * orbit.byFirstPoint();
        return {map, orbit.bySeed()};
    }

    /// It takes the plane of the plain power to that about the critical point.
    [[nodiscard]] FloatExp scale() const {
        const double root = 1 - map.order;
        return FloatExp::fromPolar(map.factor.log2() / root, map.factor.angle() / root);
    }
};

Scene aboutCriticalPoint(Scene scene, const Point& seed, const FloatExp& extent) {
    scene.seed = seed;
    scene.view = View::about(CriticalStart::of(scene.family(), seed, extent.log2()).point, extent);
    return scene;
}

/// A seed outside the set.
struct Outsider {
    Point seed;
    int steps = 0;
    double log2Distance = 0;  ///< About that of the nearest centres.

    static std::optional<Outsider> of(const Family& family, const Point& seed, int mostSteps,
                                      const ProgressReport& report) {
        Outsider found{seed};
        CriticalOrbit orbit(seed, -seed.places() * std::log2(10.0), family);
        for (; !orbit.hasEnded(); orbit.step()) {
            reportSometimes(report, orbit.count(), 0);
            if (orbit.isAttracted() && family.definition->showsBasins()) {
                break;
            }
            if (orbit.count() > mostSteps || orbit.isAttracted()) {
                return std::nullopt;
            }
            if (orbit.point().log2() < 4) {
                found.log2Distance = std::min(found.log2Distance, orbit.offsetFromCenter().log2());
            }
        }
        found.steps = orbit.count();
        return found;
    }
};

/// The centre of the lowest period that the orbit of `seed` promises within the radius.
std::optional<Center> firstCenterNear(const Family& family, const Point& seed, double log2Radius,
                                      const ProgressReport& report) {
    constexpr int mostTries = 5;
    int tries = 0;
    for (CriticalOrbit orbit(seed, log2Radius - 16, family);
         orbit.count() < Glimpse::mostSteps && !orbit.hasEnded() && !orbit.isAttracted() &&
         tries < mostTries;
         orbit.step()) {
        reportSometimes(report, orbit.count(), 0);
        if (orbit.offsetFromCenter().log2() < log2Radius) {
            ++tries;
            auto center = centerFrom(family, seed, orbit.count(), log2Radius + 2, report);
            if (center && center->isMinibrot) {
                return center;
            }
        }
    }
    return std::nullopt;
}

/// Newton's method finds no centre from a valley, so this first closes in on the valley's side. It
/// keeps to seeds whose orbits are not much longer, which lie on thin arms and not beside discs.
std::optional<Center> centerBeside(const Family& family, const Point& seed, Dice& dice,
                                   const ProgressReport& report) {
    constexpr int triesInRound = 8;
    std::optional<Outsider> best = Outsider::of(family, seed, Glimpse::mostSteps, report);
    for (int rounds = 2 + dice.below(3); best && rounds > 0; --rounds) {
        const Outsider from = *best;
        for (int attempt = 0; attempt < triesInRound; ++attempt) {
            const FloatExp way =
                FloatExp::fromPolar(from.log2Distance, 0) * FloatExp(dice.inDisc(2.5));
            const auto other = Outsider::of(family, shifted(from.seed, way, placesWithin(way)),
                                            from.steps * 3 / 2 + 10, report);
            best = other && other->log2Distance < best->log2Distance ? other : best;
        }
    }
    return best ? firstCenterNear(family, best->seed, best->log2Distance + dice.between(0.5, 2),
                                  report)
                : std::nullopt;
}

/// The view of the first pattern that is doubled about a minibrot's small Julia set.
std::optional<Doubling> patternAbout(const std::optional<Center>& center, Scene scene, Dice& dice,
                                     const ProgressReport& report) {
    if (!center) {
        return std::nullopt;
    }
    scene.seed = center->seed;
    const FloatExp size = FirstReturn::of({scene, center->period}, report).scale();
    const double log2Span = size.log2() / center->order + dice.between(1.5, 3.5);
    return Doubling{
        aboutCriticalPoint(scene, center->seed, FloatExp::fromPolar(std::min(log2Span, 1.5), 0)),
        center->period};
}

}  // namespace

std::optional<Doubling> Doubling::near(const Scene& scene, double log2Radius, Dice& dice,
                                       const ProgressReport& report) {
    return patternAbout(firstCenterNear(scene.family(), scene.seed, log2Radius, report), scene,
                        dice, report);
}

std::optional<Doubling> Doubling::beside(const Scene& scene, Dice& dice,
                                         const ProgressReport& report) {
    return patternAbout(centerBeside(scene.family(), scene.seed, dice, report), scene, dice,
                        report);
}

std::optional<Doubling> Doubling::doubled(double spiralShare, Dice& dice,
                                          const ProgressReport& report) const {
    const std::optional<Glimpse> glimpse = Glimpse::of(scene, squareGlimpse, report);
    std::optional<Complex> spot = glimpse ? richSpotIn(*glimpse, 0.12, 0.42, dice) : std::nullopt;
    if (!spot) {
        return std::nullopt;
    }
    // Either the whole picture is doubled, or only a spiral in it.
    const bool takesSpiral = dice.chance(spiralShare);
    double spots = std::abs(*spot) + 0.35;
    double reach = dice.scaleBetween(0.01, 0.06);
    if (takesSpiral) {
        spots = dice.scaleBetween(0.02, 0.15);
        spot = eyeNear(glimpse->tracer(), *spot, 0.04) + std::polar(0.3 * spots, dice.angle());
        reach = 0.15 * spots;
    }
    const std::optional<Precritical> middle = glimpse->tracer().precriticalNear(*spot, reach);
    if (!middle || middle->steps == 0 || period + middle->steps > Glimpse::mostSteps) {
        return std::nullopt;
    }
    const FirstReturn first = FirstReturn::of(*this, report);
    const FloatExp perSpot = scene.view.extent() / first.bySeed;
    const Point guess =
        shifted(scene.seed, perSpot * FloatExp(middle->spot), placesWithin(perSpot));
    const auto center = centerFrom(scene.family(), guess, period + middle->steps,
                                   perSpot.log2() + std::log2(reach) + 1, report);
    if (!center) {
        return std::nullopt;
    }
    const FloatExp radius = first.map.preimageOf(scene.view.extent() * FloatExp(spots));
    return Doubling{aboutCriticalPoint(scene, center->seed, radius * FloatExp(2.3)),
                    center->period};
}

std::optional<Doubling> Doubling::embedding(Complex seed, Dice& dice,
                                            const ProgressReport& report) const {
    const FirstReturn first = FirstReturn::of(*this, report);
    const FloatExp size = first.scale() / first.bySeed;
    const Point guess = shifted(scene.seed, size * FloatExp(seed), placesWithin(size));
    const auto center = centerBeside(scene.family(), guess, dice, report);
    if (!center || center->period == period) {
        return std::nullopt;
    }
    return Doubling{aboutCriticalPoint(scene, center->seed, first.scale() * FloatExp(4.5)),
                    center->period};
}

Scene Doubling::finished(const ProgressReport& report) const {
    const FirstReturn first = FirstReturn::of(*this, report);
    // It takes the critical point well out of the small Julia set, but not visibly far.
    const double log2Way = std::max(scene.view.span.log2() - 12, first.scale().log2() + 2);
    const FloatExp move = FloatExp::fromPolar(log2Way, 1) / first.bySeed;
    const int places = placesWithin(move) - 3;
    const Point seed =
        roundToPlaces(toBig(shifted(scene.seed, move, places), bitsForPlaces(places + 3)), places);
    return aboutCriticalPoint(scene, seed, scene.view.extent());
}

FloatExp seedReachOf(const Scene& twin, const ProgressReport& report) {
    const Family family = twin.family();
    const View place = placeOfTwin(family, twin.seed, twin.view).value();
    return place.extent() / twinSimilarity(family, twin.seed, place, report);
}

Scene withTwinSeed(Scene twin, const FloatExp& move) {
    const Family family = twin.family();
    const double log2Span = twin.view.span.log2();
    const Complex spot = twin.view.spotOf(CriticalStart::of(family, twin.seed, log2Span).point);
    twin.seed = shifted(twin.seed, move, placesWithin(move));
    if (!family.power) {
        twin.view = twin.view.placed(CriticalStart::of(family, twin.seed, log2Span).point, spot);
    }
    return twin;
}

}  // namespace juliascope
