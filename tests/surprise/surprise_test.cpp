#include "surprise/surprise.hpp"
#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "numbers/big.hpp"
#include "support/exact.hpp"
#include "support/support.hpp"
#include "surprise/doubling.hpp"
#include "surprise/journey.hpp"
#include "surprise/variations.hpp"
#include "travel/follow.hpp"
#include "travel/timeline.hpp"

namespace juliascope {
namespace {

double scoreOf(const Scene& scene) {
    return Candidate::judged(scene, {}).score;
}

/// The tracer takes an orbit to a smaller radius than a picture does, and so may end a step sooner.
void expectTracerToCountAsMpfr(Scene scene) {
    scene.size = {12, 8};
    scene.iterations = 40'000;
    const auto tracer = PixelTracer::of(scene, Glimpse::mostSteps, {});
    int stable = 0;
    int wrong = 0;
    for (int pixel = 0; pixel < 24; ++pixel) {
        const auto [y, x] = std::div(4 * pixel + pixel % 3, scene.size.width);
        if (const std::optional<int> count = stableCount(scene, x, y)) {
            const PixelFate fate = tracer->at(spotAtPixel({x + 0.5, y + 0.5}, scene.size));
            ++stable;
            wrong += (fate.hasEnded ? std::abs(fate.steps - *count) <= 1 : *count < 0) ? 0 : 1;
        }
    }
    EXPECT_GT(stable, 6) << scene.seed.text();
    EXPECT_EQ(wrong, 0) << scene.seed.text();
}

TEST(PixelTracer, CountsAsMpfrDoesInTwinsDivesAndFolds) {
    for (const char* preset : {"fishbone", "deep-shells", "cubic", "lambda-twin", "tricorn"}) {
        SCOPED_TRACE(preset);
        expectTracerToCountAsMpfr(presetScene(preset));
    }
}

TEST(PixelTracer, IsMissingWhereTheHostCannotFollow) {
    for (const Scene& scene : {presetScene("deep-1000"), presetScene("mandelbrot"),
                               Scene{.formula = Formula("own.cl")}}) {
        EXPECT_EQ(PixelTracer::of(scene, 100, {}), nullptr);
    }
}

TEST(Appraisal, ThrowsAwayTheEmptyTheNoisyAndTheRosette) {
    const double good = scoreOf(presetScene("fishbone"));
    EXPECT_GT(good, 0.25);
    const Scene empty = sceneWith({{"seed", "1"}});
    const Scene blob = sceneWith({{"seed", "0.1"}, {"span", "1.5"}});
    const Scene noisy =
        sceneWith({{"seed", "-0.7454+0.1130i"}, {"center", "-0.49+0.06i"}, {"span", "0.01"}});
    for (const Scene& scene : {empty, blob, noisy, presetScene("rose-window")}) {
        EXPECT_LT(scoreOf(scene), good / 4) << scene.seed.text();
    }
}

TEST(Appraisal, KnowsAPictureAgainInAMirror) {
    const auto glimpseOf = [](const Scene& scene) {
        return Candidate::judged(scene, {}).glimpse.value();
    };
    Scene mirrored = presetScene("fishbone");
    const Glimpse plain = glimpseOf(mirrored);
    mirrored.view.distortion.mirror = true;
    EXPECT_GT(likenessOf(plain, glimpseOf(mirrored)), 0.95);
    EXPECT_LT(likenessOf(plain, glimpseOf(presetScene("urchins"))), 0.4);
}

TEST(Doubling, LeadsToACentreOfItsPeriod) {
    Dice dice(1);
    const Doubling first =
        Doubling::near(sceneWith({{"seed", "-0.1565+1.0323i"}}), -8, dice, {}).value();
    EXPECT_EQ(first.period, 4);
    std::optional<Doubling> next;
    for (int attempt = 0; attempt < 10 && !next; ++attempt) {
        next = first.doubled(0, dice, {});
    }
    const Doubling second = next.value();
    EXPECT_GT(second.period, first.period);
    EXPECT_LT(second.scene.view.span.log2(), first.scene.view.span.log2());
    const BigComplex seed = toBig(second.scene.seed, 512);
    BigComplex z(0, 0, 512);
    for (int step = 0; step < second.period; ++step) {
        z = z * z + seed;
    }
    EXPECT_LT(z.toFloatExp().log2(), second.scene.view.span.log2() - 30);
}

TEST(Surprise, FollowsFromItsNumberAndItsFormulaAlone) {
    const Scene found = findSurprise(3, defaultScene()).scene;
    Scene other = presetScene("star");
    other.size = {300, 700};
    Scene again = findSurprise(3, other).scene;
    EXPECT_EQ(std::exchange(again.size, found.size), other.size);
    EXPECT_EQ(again, found);
    EXPECT_EQ(parseScene(formatScene(found), "saved"), found);
    EXPECT_NE(findSurprise(4, defaultScene()).scene.seed, found.seed);
}

TEST(Surprise, KeepsToAFormulaAndIsTrueToIt) {
    for (const char* formula : {"z^3 + c/z^3", "phoenix"}) {
        const Candidate found = findSurprise(15, withFormula(defaultScene(), std::string(formula)));
        EXPECT_EQ(found.scene.formula.name(), formula);
        EXPECT_GT(found.score, 0.2);
        expectTracerToCountAsMpfr(found.scene);
    }
    EXPECT_THAT(refusal([] { findSurprise(1, {.formula = Formula("own.cl")}); }),
                HasSubstr("own.cl"));
}

TEST(ProgramSurprise, IsTheSceneOfItsNumberWithTheOtherFlagsOnTop) {
    const TemporaryFolder folder;
    const Words render{"render",         "--resolution=16x9", "-o",
                       folder / "a.npy", "--save-scene",      folder / "a.toml"};
    const Finished done = runJuliascope(render + Words{"--surprise=8", "--palette=triad-5"});
    ASSERT_EQ(done.status, 0) << done.errors;
    Scene expected = findSurprise(8, {.size = {16, 9}}).scene;
    expected.style.bottom().palette = findPalette("triad-5").value();
    EXPECT_EQ(parseScene(readText(folder / "a.toml"), "saved"), expected);
    for (const char* bad : {"--surprise=0", "--surprise=-1", "--surprise=soon"}) {
        EXPECT_THAT(runJuliascope(render + Words{bad}).errors,
                    HasSubstr("--surprise: expected a whole number"));
    }
}

TEST(Variations, ChangeOnlyWhatIsNotLocked) {
    for (const Scene& scene :
         {defaultScene(), presetScene("urchins"), presetScene("deep-shells")}) {
        SCOPED_TRACE(scene.view.span.text());
        const auto expectNine = [&](const Leeway& leeway, auto isAllowed) {
            const std::vector<Scene> all = variationsOf(scene, leeway, 1);
            EXPECT_EQ(all.size(), 9U);
            for (const Scene& one : all) {
                EXPECT_TRUE(isAllowed(one));
                EXPECT_EQ(std::ranges::count(all, one), 1);
            }
        };
        expectNine({.locksShape = true, .locksView = true}, [&](const Scene& one) {
            return one.seed == scene.seed && one.view == scene.view;
        });
        expectNine({.locksShape = true, .locksColors = true}, [&](const Scene& one) {
            return one.seed == scene.seed && one.style == scene.style;
        });
        expectNine({.locksView = true, .locksColors = true}, [&](const Scene& one) {
            // A deep view goes along with its part of the set.
            const bool follows = needsFollowing(scene.view) && !scene.view.center.isZero();
            return one.seed != scene.seed && one.style == scene.style &&
                   (follows || one.view == scene.view);
        });
    }
    EXPECT_THAT(variationsOf(defaultScene(), {true, true, true, true}, 1), testing::IsEmpty());
    for (const Scene& one : variationsOf(defaultScene(), {true, true, false, true}, 1)) {
        EXPECT_NE(one.formula, Formula());
        EXPECT_EQ(one.seed, defaultScene().seed);
    }
}

TEST(Variations, StrayAsFarAsTheyAreLet) {
    const auto furthestWith = [](double stray) {
        double most = 0;
        for (const Scene& one : variationsOf(defaultScene(), {false, true, true, true, stray}, 1)) {
            most = std::max(most, std::abs(one.seed.value() - defaultScene().seed.value()));
        }
        return most;
    };
    EXPECT_GT(furthestWith(1), 4 * furthestWith(0.05));
}

TEST(Journey, MovesTheSeedOnlyWhileTheWholeSetShows) {
    const Scene from = presetScene("star");
    const Scene to = presetScene("urchins");
    const Film film = journeyBetween(from, to);
    Timeline timeline(film);
    EXPECT_EQ(timeline.at(0).front().scene, from);
    EXPECT_EQ(timeline.at(film.end()).front().scene, to);
    for (int step = 0; step < 200; ++step) {
        const Scene scene = timeline.at(film.end() * step / 200).front().scene;
        const auto isAt = [&](const Scene& end) {
            return difference(scene.seed, end.seed).isZero();
        };
        EXPECT_TRUE(isAt(from) || isAt(to) || scene.view.span.value() > 2) << step;
    }
}

}  // namespace
}  // namespace juliascope
