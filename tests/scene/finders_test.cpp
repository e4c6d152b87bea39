#include <set>

#include "base/errors.hpp"
#include "dynamics/centers.hpp"
#include "dynamics/misiurewicz.hpp"
#include "dynamics/twin.hpp"
#include "dynamics/verdict.hpp"
#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "support/exact.hpp"
#include "support/support.hpp"
#include "travel/minibrots.hpp"

namespace juliascope {
namespace {

Point seedOf(const std::string& text) {
    return Point::parse(text).value();
}

double log2Of(const char* text) {
    return Decimal::parse(text).value().log2();
}

Point rounded(const Point& point, int places) {
    return roundToPlaces(toBig(point, bitsForPlaces(point.places())), places);
}

TEST(FindCenter, KnowsTheClassicCentres) {
    struct Known {
        const char* near;
        const char* radius;
        int period;
        Complex seed;
        bool isMinibrot;
    };
    for (const Known& known :
         {Known{"-1.75", "0.01", 3, -1.7548776662466927, true},
          {"-0.1+0.7i", "0.1", 3, {-0.1225611668766536, 0.7448617666197442}, false},
          {"-0.16+1.03i", "0.01", 4, {-0.1565201668337551, 1.0322471089228318}, true},
          {"-1.3", "0.05", 4, -1.3107026413368328, false},
          {"-0.9", "0.3", 2, -1, false},
          {"-1.2", "2", 1, 0, true}}) {
        const Center center = findCenter({seedOf(known.near), log2Of(known.radius)}).value();
        EXPECT_EQ(center.period, known.period) << known.near;
        EXPECT_LT(std::abs(center.seed.value() - known.seed), 1e-13) << known.near;
        EXPECT_EQ(center.isMinibrot, known.isMinibrot) << known.near;
    }
    // Its cusp is at -1.75, a quarter of its size from the centre.
    const FloatExp size = findCenter({.near = seedOf("-1.75"), .period = 3}).value().size;
    EXPECT_LT(std::abs(size.value() / 4.0 - 0.00488), 2e-4);
}

TEST(FindCenter, FindsNothingWhereThereIsNone) {
    EXPECT_FALSE(findCenter({seedOf("1+i"), log2Of("0.1")}));
    EXPECT_FALSE(findCenter({seedOf("-0.3"), log2Of("0.01")}));
    EXPECT_FALSE(findCenter({seedOf("-1"), log2Of("0.01"), 4}));
}

TEST(FindCenter, WorksAtAnyDepth) {
    const Center center = findCenter({seedOf("i"), log2Of("1e-500")}).value();
    EXPECT_LT(difference(center.seed, seedOf("i")).log2(), log2Of("1e-500"));
    EXPECT_LT(log10Gap(center.seed, 0, center.period), -500);
    EXPECT_NEAR(center.size.log2() / log2Of("1e-1000"), 1, 0.01);
    EXPECT_TRUE(center.isMinibrot);
}

TEST(FindCenter, CanBeCalledOff) {
    EXPECT_THROW(findCenter({seedOf("i"), log2Of("1e-9000")}, [](double) { throw Cancelled(); }),
                 Cancelled);
}

TEST(FindMisiurewicz, LandsJustWhenAndWhereItSays) {
    EXPECT_EQ(findMisiurewicz({seedOf("0.1+0.9i")}, 2, 2).value().seed, seedOf("i"));
    const Point real =
        findMisiurewicz({.near = seedOf("-1.5"), .leastPlaces = 300}, 3, 1).value().seed;
    EXPECT_LT(difference(real, misiurewiczSeed(320)).log2(), log2Of("1e-299"));
    // i has this equation too, but lands sooner and on a shorter cycle.
    EXPECT_FALSE(findMisiurewicz({seedOf("i"), log2Of("1e-3")}, 3, 2));
    EXPECT_FALSE(findMisiurewicz({seedOf("i"), log2Of("1e-3")}, 2, 4));
    EXPECT_FALSE(findMisiurewicz({seedOf("i")}, 1, 2));

    const Point deep = presetScene("star").seed;
    const Misiurewicz found = findMisiurewicz({deep, log2Of("1e-60")}).value();
    const int end = found.preperiod + found.period;
    EXPECT_LT(difference(found.seed, deep).log2(), log2Of("1e-60"));
    EXPECT_LT(log10Gap(found.seed, found.preperiod, end),
              log10Gap(found.seed, found.preperiod - 1, end - 1) - 10);
}

TEST(Verdict, UsesEveryDigit) {
    const Center center = findCenter({presetScene("cushion").seed}).value();
    const Verdict onCenter = judgeSeed(center.seed);
    EXPECT_EQ(onCenter.nearby.value().kind, SeedFacts::Kind::Center);
    EXPECT_EQ(onCenter.given.period, center.period);

    // A minibrot is a copy, in which -0.1 has the multiplier 1 - sqrt(1.4) and -1.1 twice the
    // period.
    const auto inCopy = [&](double where) {
        return judgeSeed(shifted(center.seed, center.size * FloatExp(where), 60)).given;
    };
    EXPECT_EQ(inCopy(-0.1).kind, SeedFacts::Kind::Attracting);
    EXPECT_NEAR(inCopy(-0.1).multiplier.value_or(FloatExp()).value().real(), 1 - std::sqrt(1.4),
                1e-6);
    EXPECT_EQ(inCopy(-1.1).period, 2 * center.period);

    for (const int places : {20, 30, 40}) {
        Scene scene =
            sceneWith({{"plane", "parameter"}, {"span", "1e-100"}, {"iterations", "100000"}});
        scene.view.center = rounded(center.seed, places);
        const SeedFacts verdict = judgeSeed(scene.view.center).given;
        EXPECT_EQ(verdict.kind, SeedFacts::Kind::Dust);
        EXPECT_EQ(verdict.steps,
                  exactCount(scene, scene.size.width / 2.0, scene.size.height / 2.0));
    }
}

// Halfway through its period, this minibrot's orbit passes a critical point other than its start.
TEST(Twin, ShowsMoreThanInteriorWhereAnOrbitMeetsASecondCriticalPoint) {
    const Scene place = sceneWith({{"formula", "((z^2 + c - 1)/(2z + c - 2))^2 from 0"},
                                   {"plane", "parameter"},
                                   {"center", "1.188052370213322+0.00000283614535949i"},
                                   {"span", "1.45e-8"}});
    const Point& seed = place.view.center;
    const View twin =
        Twin::of(place.family(), seed, place.view, twinSimilarity(place.family(), seed, place.view))
            .view();
    const auto stays = [c = seed.value()](Complex z) {
        for (int step = 0; step < 3000 && std::abs(z) < 1e6 && std::abs(z - 1.0) > 1e-3; ++step) {
            z = std::pow((z * z + c - 1.0) / (2.0 * z + c - 2.0), 2);
        }
        return std::abs(z) < 1e6 && std::abs(z - 1.0) > 1e-3;
    };
    for (int index = 0; index < 12; ++index) {
        const Complex across = std::polar(twin.span.value(), goldenAngle * index);
        EXPECT_TRUE(stays(twin.center.value() + 0.02 * across)) << index;
        EXPECT_FALSE(stays(twin.center.value() + 0.45 * across)) << index;
    }
}

TEST(Twin, HasTheCountsOfItsPlace) {
    Scene place = sceneWith({{"plane", "parameter"},
                             {"span", "1e-14"},
                             {"rotation", "50"},
                             {"iterations", "50000"},
                             {"resolution", "2x2"}});
    place.view.center = presetScene("two-whorls").seed;
    Scene twin = place;
    twin.plane = Plane::Julia;
    twin.seed = place.view.center;
    twin.view =
        Twin::of({}, twin.seed, place.view, twinSimilarity({}, twin.seed, place.view)).view();
    int alike = 0;
    std::set<int> counts;
    for (int index = 1; index <= 40; ++index) {
        // In half heights of each frame.
        const Complex inPlace = std::polar(index / 40.0, goldenAngle * index);
        const Complex inTwin = std::sqrt(inPlace);
        const int count = exactCount(place, 1 + inPlace.real(), 1 - inPlace.imag());
        counts.insert(count);
        alike += count == exactCount(twin, 1 + inTwin.real(), 1 - inTwin.imag()) ? 1 : 0;
    }
    EXPECT_GT(counts.size(), 15U);
    EXPECT_GT(alike, 30);
}

TEST(Dive, InTheParameterPlaneStaysNearWhereItWasAimed) {
    const View whole = wholeView({}, Plane::Parameter);
    for (const char* aim : {"-0.775+0.135i", "-0.775-0.138i", "0.29+0.02i", "-0.1+0.9i"}) {
        const Complex spot = whole.spotOf(seedOf(aim));
        EXPECT_LT(std::abs(whole.spotOf(minibrotForDive(whole, spot).value().seed) - spot), 0.025)
            << aim;
    }
}

TEST(Dive, InTheParameterPlaneAimsAtAMinibrotFarBelow) {
    const View whole = wholeView({}, Plane::Parameter);
    for (const Complex spot :
         {Complex(0), Complex(0.2, 0.35), Complex(-0.45, 0), Complex(0.6, 0.4)}) {
        const Center target = minibrotForDive(whole, spot).value();
        EXPECT_LT(target.size.log2(), -20) << spot;
        EXPECT_LT(log10Gap(target.seed, 0, target.period), -10) << spot;
        // Its cardioid and the disc beside it are inside, and what lies beyond its cusp is not.
        Scene scene = sceneWith({{"plane", "parameter"}, {"resolution", "4x4"}});
        scene.view = viewOfMinibrot(target, toDegrees(target.size.angle()));
        scene.iterations = 50 * target.period;
        EXPECT_EQ(exactCount(scene, 2.3, 2.2), -1) << spot;
        EXPECT_EQ(exactCount(scene, 1.6, 2), -1) << spot;
        EXPECT_GT(exactCount(scene, 3.2, 2), 0) << spot;
    }
}

}  // namespace
}  // namespace juliascope
