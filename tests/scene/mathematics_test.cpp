#include <map>

#include "dynamics/all_cycles.hpp"
#include "dynamics/ray_landing.hpp"
#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/native/scene_table.hpp"
#include "render/formulas/files/formula_code.hpp"
#include "support/exact.hpp"
#include "support/host_formula.hpp"
#include "support/support.hpp"
#include "travel/timeline.hpp"

namespace juliascope {
namespace {

TEST(Angles, AreExactAndInLowestTerms) {
    for (const auto& [given, meant] : {std::pair{"2/14", "1/7"},
                                       {"-1/3", "2/3"},
                                       {"0.25", "1/4"},
                                       {"9 / 8", "1/8"},
                                       {"1", "0"}}) {
        EXPECT_EQ(Angle::parse(given).value().text(), meant);
    }
    for (const char* bad :
         {"", "1/0", "1/", "a", "1/2/3", "1/10000000000000000000", "0.5/2", "90", "22.5"}) {
        EXPECT_FALSE(Angle::parse(bad)) << bad;
    }
}

TEST(Rays, LandWhereTheyAreKnownTo) {
    for (const auto& [angle, seed] : {std::pair{"1/6", "0+1i"},
                                      {"1/2", "-2+0i"},
                                      {"1/3", "-0.75+0i"},
                                      {"3/7", "-1.75+0i"},
                                      {"0", "0.25+0i"},
                                      {"2/5", "-1.25+0i"},
                                      {"1/15", "0.25+0.5i"}}) {
        EXPECT_EQ(RayLanding::of(*Angle::parse(angle), 0).value().seed.text(), seed);
    }
    const RayLanding branch = RayLanding::of({9, 56}, 60).value();
    EXPECT_LT(log10Gap(branch.seed, 4, 5), -55);
    EXPECT_EQ(RayLanding::of({15, 56}, 60).value().seed, branch.seed);
    EXPECT_LT(std::abs(parameterRay({}, {9, 56}, 200).back() - branch.seed.value()), 1e-9);
}

/// A theorem of Douady and Hubbard.
TEST(Rays, OfOnePeriodLandInPairs) {
    std::map<std::string, int> rays;
    for (std::uint64_t turns = 1; turns < 63; ++turns) {
        ++rays[RayLanding::of({turns, 63}, 40).value().seed.text()];
    }
    EXPECT_THAT(rays,
                testing::AllOf(testing::SizeIs(31), testing::Each(testing::Pair(testing::_, 2))));
}

TEST(Rays, OfTheRabbitMeetAtItsFixedPoint) {
    const Point seed = *Point::parse("-0.122561+0.744862i");
    for (const std::uint64_t turns : {1, 2, 4}) {
        EXPECT_LT(std::abs(juliaRay({}, seed.value(), {turns, 7}).back() -
                           exactFixedPoint(seed, -1, 20).value()),
                  1e-9);
    }
    // The set of -2 is a line, on which the ray of an angle t lands at 2 cos t.
    for (const Angle angle : {Angle(1, 5), Angle(3, 20), Angle(123'456'789, 999'999'937)}) {
        EXPECT_LT(std::abs(juliaRay({}, -2, angle).back() - 2 * angle.direction().real()), 1e-9);
    }
    EXPECT_LT(std::abs(juliaRay({3}, 0, {1, 5}).back() - Angle(1, 5).direction()), 1e-9);
}

std::vector<int> cyclesOfEachPeriod(Power power, Complex seed, int longest) {
    std::vector<int> counts(longest);
    for (const Cycle& cycle : allCycles(power, seed, longest)) {
        ++counts.at(cycle.points.size() - 1);
    }
    return counts;
}

TEST(PeriodicPoints, AreAllFoundOnce) {
    // As many as there are necklaces.
    for (const Complex seed :
         {Complex(-0.8, 0.156), Complex(0, 1), Complex(-2), Complex(0), Complex(1, 1)}) {
        EXPECT_THAT(cyclesOfEachPeriod({}, seed, 10),
                    testing::ElementsAre(2, 1, 2, 3, 6, 9, 18, 30, 56, 99))
            << seed;
    }
    EXPECT_THAT(cyclesOfEachPeriod({3}, {0.4, 0.1}, 4), testing::ElementsAre(3, 3, 8, 18));
    // At a parabolic seed, cycles have merged.
    EXPECT_THAT(cyclesOfEachPeriod({}, 0.25, 3), testing::ElementsAre(1, 1, 2));
    EXPECT_THAT(cyclesOfEachPeriod({}, -0.75, 4), testing::ElementsAre(2, 0, 2, 3));
    EXPECT_THAT(cyclesOfEachPeriod({}, -1.75, 3), testing::ElementsAre(2, 1, 1));
}

TEST(PeriodicPoints, HaveTheKnownMultipliers) {
    for (const auto& [seed, kind] : {std::pair{Complex(-1.1, 0.1), Stability::Attracting},
                                     {-1.25, Stability::Neutral},
                                     {Complex(0, 1), Stability::Repelling}}) {
        const std::vector<Cycle> cycles = allCycles({}, seed, 2);
        EXPECT_LT(std::abs(cycles.at(0).multiplier * cycles.at(1).multiplier - 4.0 * seed), 1e-12);
        EXPECT_LT(std::abs(cycles.at(2).multiplier - 4.0 * (seed + 1.0)), 1e-12);
        EXPECT_EQ(stabilityOf(cycles.at(2)), kind);
    }
}

TEST(Figures, AndParametersAreKeptInScenesAndFilms) {
    const Scene scene = parseScene(R"(version = 2
        formula = "phoenix"
        param.p = "0.1-2i"
        rays = ["1/7", "2/7"]
        orbits = "(0.1, 0.2); i"
        periodic-points = 3
        axes = true
        equipotentials = true
        caption = "\u03bb = \"1\"\n# more")",
                                   "a.toml");
    EXPECT_EQ(scene.parameters.at("p").value(), Complex(0.1, -2));
    EXPECT_THAT(scene.figure.rays, testing::ElementsAre(Angle(1, 7), Angle(2, 7)));
    EXPECT_EQ(scene.figure.orbits.at(0).text(), "0.1+0.2i");
    EXPECT_EQ(scene.style.layers.back().coloring, Coloring::Contours);
    EXPECT_EQ(parseScene(formatScene(scene), "b.toml"), scene);

    Scene plain = defaultScene();
    plain.formula = scene.formula;
    Film film{{{0, plain}, {2, scene}, {4, plain}}};
    EXPECT_TRUE(openScene(formatFilm(film), "c.toml").film == film);
    completeParameters(film, [](const Scene& one) { return declaredParameters(one, nullptr); });
    const Scene halfway = Timeline(film).at(3).front().scene;
    EXPECT_LT(std::abs(halfway.parameters.at("p").value() - Complex(-0.2, -1)), 1e-12);
    EXPECT_EQ(halfway.figure.caption, scene.figure.caption);
}

TEST(Tours, LeaveTimeToReadEveryCaption) {
    ASSERT_EQ(lessons().size(), 3U);
    for (const Lesson& lesson : lessons()) {
        std::map<std::string, double> seconds;
        const std::vector<Keyframe>& keyframes = lesson.film.keyframes;
        for (std::size_t index = 0; index < keyframes.size(); ++index) {
            const double end =
                index + 1 < keyframes.size() ? keyframes[index + 1].time : lesson.film.end();
            seconds[keyframes[index].scene.figure.caption] += end - keyframes[index].time;
        }
        for (const auto& [caption, time] : seconds) {
            EXPECT_LE(static_cast<double>(caption.size()), 15 * time) << caption;
        }
    }
}

TEST(Tours, ShowTheFatesThatTheyTellOf) {
    int told = 0;
    for (const Lesson& lesson : lessons()) {
        for (const Keyframe& keyframe : lesson.film.keyframes) {
            const Scene& scene = keyframe.scene;
            const auto says = [&](const char* words) {
                return scene.figure.caption.find(words) != std::string::npos;
            };
            const bool stays = says("stays") || says("black bud");
            if (!scene.figure.orbits.empty() &&
                (stays || says("flies away") || says("lies outside"))) {
                const Complex pixel = scene.figure.orbits.front().value();
                const int count =
                    scene.isParameterPlane()
                        ? HostFormula::named("quadratic").count(0, pixel, 1000)
                        : HostFormula::named("quadratic").count(pixel, scene.seed.value(), 1000);
                EXPECT_EQ(count < 0, stays) << scene.figure.caption;
                ++told;
            }
        }
    }
    EXPECT_GE(told, 6);
}

}  // namespace
}  // namespace juliascope
