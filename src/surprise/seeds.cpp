#include "surprise/seeds.hpp"

#include "formula/formula_orbit.hpp"
#include "numbers/big.hpp"

namespace juliascope {

Point slowSeed(const Scene& scene, Terrain terrain, int steps, Dice& dice) {
    const int tries = scene.formula.has(Ability::Power) ? 40'000 : 6000;
    const Definition& formula = *scene.formula.definition();
    const Extent seeds = scene.formula.seedExtent().value_or(Extent{0, 4.5});
    FormulaOrbit<double> orbit(formula, scene.parameters);
    // With basins, valleys are slow only because a root attracts weakly, which gives a plain
    // picture.
    const bool hasBasins = formula.showsBasins();
    steps = hasBasins ? 15 + steps / 6 : steps;
    // It is 0 for an orbit that does not end in time.
    const auto countAt = [&](Complex seed, int limit) {
        using enum OrbitFate::Kind;
        orbit.startAtCriticalPoint(seed);
        const OrbitFate fate = orbit.follow(limit);
        const bool isInBasin = hasBasins && fate.period == 1;
        return fate.kind == Undecided || (fate.kind == Settled && !isInBasin) ? 0 : fate.steps;
    };
    const auto liesInValley = [&](Complex seed, int count) {
        const double reach = 0.02 * seeds.span / count;
        return std::ranges::all_of(std::array{0, 1, 2, 3, 4}, [&](int way) {
            const int other = countAt(seed + std::polar(reach, goldenAngle * way), 2 * count);
            return std::abs(other - count) <= count / 12 + 1;
        });
    };
    Complex best = scene.seed.value();
    int most = 0;
    for (int attempt = 0; attempt < tries && most < 0.7 * steps; ++attempt) {
        const Complex seed =
            seeds.center + 0.7 * seeds.span * Complex{dice.between(-1, 1), dice.between(-1, 1)};
        const int count = countAt(seed, steps);
        if (count > most &&
            (hasBasins ? !liesInValley(seed, count)
                       : terrain == Terrain::Filaments || liesInValley(seed, count))) {
            most = count;
            best = seed;
        }
    }
    return shifted({}, FloatExp(best), 7);
}

}  // namespace juliascope
