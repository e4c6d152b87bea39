#include "surprise/surprise.hpp"

#include <fmt/format.h>

#include "base/parallel.hpp"
#include "formats/catalog.hpp"
#include "surprise/shapes.hpp"
#include "surprise/styling.hpp"

namespace juliascope {

namespace {

/// A few tries share each first seed. Otherwise the best would always have the same plain texture.
std::vector<Candidate> findBatch(const Scene& whole, const std::vector<Shape>& shapes,
                                 int triesForEach, Dice& dice, const ProgressReport& report) {
    const auto starts = static_cast<int>(shapes.size());
    std::vector<Dice> own;
    std::generate_n(std::back_inserter(own), starts * triesForEach, [&] { return dice.split(); });
    const std::vector<Point> seeds =
        inParallel(starts, partOf(report, 0, 0.1), [&](int start, const ProgressReport&) {
            return firstSeedFor(shapes[start], whole, own[start]);
        });
    return inParallel(starts * triesForEach, partOf(report, 0.1, 1),
                      [&](int index, const ProgressReport& ofTry) {
                          Scene scene = whole;
                          scene.seed = seeds[index % starts];
                          return findShape(shapes[index % starts], scene, own[index], ofTry);
                      });
}

}  // namespace

Candidate findSurprise(SurpriseNumber number, const Scene& base, const ProgressReport& report) {
    using enum Shape;
    constexpr std::array mix{Spirals, Embedded, Branches, Lace, Spirals, Spirals, Spirals};
    constexpr int mostBatches = 3;
    constexpr double goodScore = 0.25;
    if (base.formula.isUsersFile()) {
        throw InputError(
            fmt::format("a surprise needs a built-in or a typed formula, not the file {}",
                        base.formula.name()));
    }
    Scene whole = withFormula({.size = base.size, .dpi = base.dpi}, base.formula);
    whole.parameters = base.parameters;
    whole.plane = Plane::Julia;
    Dice dice(number);
    const bool doubles = canDouble(whole);
    const int batchSize = base.formula.has(Ability::AnalyticPower) ? 40 : 16;

    // The first batch keeps to one kind of shape. If it has nothing good, the next try all kinds.
    std::vector shapes(2, dice.oneOf(mix));
    Candidate best{whole};
    for (int batch = 0; batch < mostBatches && best.score < goodScore; ++batch) {
        if (!doubles) {
            std::ranges::fill(shapes, Lace);
        }
        const int tries = batchSize / static_cast<int>(shapes.size());
        const double done = 1 - std::pow(0.3, batch);
        for (Candidate& found :
             findBatch(whole, shapes, tries, dice, partOf(report, done, 0.7 + 0.3 * done))) {
            if (found.score > best.score) {
                best = std::move(found);
            }
        }
        shapes.assign(mix.begin(), mix.begin() + 4);
    }
    dress(best.scene, dice);
    return best;
}

Scene withAnyFormula(SurpriseNumber number, const Scene& base) {
    constexpr std::array rewarding{"quadratic", "quadratic", "quadratic", "cubic",      "cubic",
                                   "quartic",   "lambda",    "phoenix",   "magnet",     "newton",
                                   "sine",      "cosine",    "cactus",    "bicritical", "herman",
                                   "glynn",     "tricorn",   "celtic",    "mcmullen"};
    return withFormula(base, std::string(Dice(~number).oneOf(rewarding)));
}

}  // namespace juliascope
