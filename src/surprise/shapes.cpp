#include "surprise/shapes.hpp"

#include "numbers/big.hpp"
#include "surprise/doubling.hpp"
#include "surprise/seeds.hpp"

namespace juliascope {
namespace {

struct ShapeRecipe {
    Terrain terrain;
    int fewestSteps;  ///< Of the first seed's orbit.
    int mostSteps;
    int fewestRounds = 0;
    int mostRounds = 0;
    double spiralShare = 0;  ///< Of the rounds.
};

const ShapeRecipe& recipeFor(Shape shape) {
    static constexpr std::array recipes{ShapeRecipe{Terrain::Filaments, 15, 50, 4, 7, 0.15},
                                        ShapeRecipe{Terrain::Valley, 40, 200, 2, 4, 0.45},
                                        ShapeRecipe{Terrain::Filaments, 9, 30, 0, 3, 0.1},
                                        ShapeRecipe{Terrain::Valley, 35, 150}};
    return recipes.at(static_cast<std::size_t>(shape));
}

std::optional<Doubling> firstDoubling(Shape shape, const Scene& whole, Dice& dice,
                                      const ProgressReport& report) {
    if (shape != Shape::Embedded) {
        return Doubling::beside(whole, dice, report);
    }
    const std::optional<Doubling> host = Doubling::near(whole, dice.between(-9, -4), dice, report);
    const Scene plain{.formula = whole.formula.has(Ability::Power) ? whole.formula : Formula()};
    const auto steps = static_cast<int>(dice.scaleBetween(25, 70));
    return host ? host->embedding(slowSeed(plain, Terrain::Valley, steps, dice).value(), dice,
                                  report)
                : host;
}

Candidate findTwin(Shape shape, const Scene& whole, Dice& dice, const ProgressReport& report) {
    constexpr int mostStarts = 4;
    const ShapeRecipe& recipe = recipeFor(shape);
    std::optional<Doubling> twin;
    for (int attempt = 0; attempt < mostStarts && !twin; ++attempt) {
        twin = firstDoubling(shape, whole, dice, report);
    }
    if (!twin) {
        return {whole};
    }
    const int wanted =
        recipe.fewestRounds + dice.below(recipe.mostRounds - recipe.fewestRounds + 1);
    int rounds = 0;
    for (int attempt = 0; attempt < wanted + 2 && rounds < wanted; ++attempt) {
        if (const std::optional<Doubling> next = twin->doubled(recipe.spiralShare, dice, report)) {
            twin = next;
            ++rounds;
        }
    }
    Candidate found = framed(twin->finished(report), dice, report);
    // A shape is the more familiar, the fewer rounds it has had.
    found.score *= std::pow(0.85, recipe.mostRounds - rounds);
    return found;
}

Candidate findLace(Scene scene, Dice& dice, const ProgressReport& report) {
    if (!scene.formula.usesSeed()) {
        for (auto& [name, value] : scene.parameters = scene.family().parameters) {
            value = shifted(value, FloatExp(dice.inDisc(0.5)), 4);
        }
    }
    for (int zooms = 1 + dice.below(2); zooms > 0; --zooms) {
        const std::optional<Glimpse> glimpse = Glimpse::of(scene, squareGlimpse, report);
        const std::optional<Complex> spot =
            glimpse ? richSpotIn(*glimpse, 0, 0.5, dice) : std::nullopt;
        if (!spot) {
            break;
        }
        scene.view.center = scene.view.roundPointAt(*spot);
        scene.view = scene.view.zoomed(0, dice.between(1.2, 3));
    }
    // An eye that lies off the middle makes less of a rosette.
    scene.view = scene.view.panned(dice.inDisc(0.4));
    return framed(scene, dice, report);
}

}  // namespace

Point firstSeedFor(Shape shape, const Scene& scene, Dice& dice) {
    const ShapeRecipe& recipe = recipeFor(shape);
    const auto steps = static_cast<int>(dice.scaleBetween(recipe.fewestSteps, recipe.mostSteps));
    return scene.formula.usesSeed() ? slowSeed(scene, recipe.terrain, steps, dice) : scene.seed;
}

Candidate findShape(Shape shape, const Scene& whole, Dice& dice, const ProgressReport& report) {
    return shape == Shape::Lace ? findLace(whole, dice, report)
                                : findTwin(shape, whole, dice, report);
}

}  // namespace juliascope
