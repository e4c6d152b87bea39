#include "travel/seed_grid.hpp"

#include <algorithm>
#include <cmath>

#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

/// Basins are at their best well before their root stops attracting, so an orbit that comes to rest
/// in one counts as ended, and a formula with nothing but basins gets fewer steps.
bool isSlowFor(const Definition& formula, FormulaOrbit<double>& orbit, Complex seed) {
    constexpr int stepsIntoBasin = 12;
    const Ending& ending = formula.ending;
    const bool hasBasins = formula.showsBasins();
    orbit.startAtCriticalPoint(seed);
    const OrbitFate fate = orbit.follow(ending.escapeLevel ? SlowSeeds::steps : stepsIntoBasin,
                                        hasBasins ? 1e-3 : 1e-4);
    return fate.kind == OrbitFate::Kind::Undecided ||
           (fate.kind == OrbitFate::Kind::Settled && (!hasBasins || fate.period > 1));
}

bool isSlowFor(Power power, Complex seed) {
    Complex z;
    for (int step = 0; step < SlowSeeds::steps; ++step) {
        z = power.step(z, seed);
        if (std::norm(z) > 16) {
            return false;
        }
    }
    return true;
}

}  // namespace

int SeedGrid::cellOf(Complex seed) const {
    const auto indexOf = [&](double part) {
        return static_cast<int>(std::clamp(part / cellSize + side / 2.0, 0.0, side - 1.0));
    };
    return indexOf((seed - center).imag()) * side + indexOf((seed - center).real());
}

Complex SeedGrid::seedOf(int cell) const {
    const auto partOf = [&](int index) { return (index + 0.5 - side / 2.0) * cellSize; };
    return center + Complex(partOf(cell % side), partOf(cell / side));
}

SlowSeeds SlowSeeds::of(const Formula& formula, const ParameterValues& parameters) {
    if (formula.has(Ability::Power)) {
        const Power power = formula.power();
        return SlowSeeds{
            {0, 0.005, 800}, [power](Complex seed) { return isSlowFor(power, seed); }, power};
    }
    const Definition& definition = *formula.definition();
    FormulaOrbit<double> orbit(definition, parameters);
    // A dear formula gets a coarser grid, since a drag waits for it.
    const int side = std::clamp(static_cast<int>(3000 / std::sqrt(orbit.cost() + 30)), 100, 480);
    const Extent seeds = formula.seedExtent().value_or(Extent{0, 4.5});
    return {{seeds.center, 1.6 * seeds.span / side, side}, [formula, orbit](Complex seed) mutable {
                return isSlowFor(*formula.definition(), orbit, seed);
            }};
}

}  // namespace juliascope
