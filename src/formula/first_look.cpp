#include "formula/first_look.hpp"

#include <algorithm>
#include <cmath>

#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

using FateKind = OrbitFate::Kind;

constexpr int lookSteps = 100;
constexpr double lookGap = 1e-4;
constexpr double widestSpan = 14;

/// To about a hundredth of `scale`, so that a person can read it.
Complex roundedTo(Complex value, double scale) {
    const double units = std::pow(10, std::max(2 - std::floor(std::log10(scale)), 0.0));
    return {std::round(value.real() * units) / units + 0.0,
            std::round(value.imag() * units) / units + 0.0};
}

Extent rounded(const Extent& extent) {
    const double grain = 5 * extent.span;
    return {roundedTo(extent.center, grain), roundedTo(extent.span, grain).real()};
}

/// The fates of the orbits on a square grid, row by row.
struct FateGrid {
    struct Cell {
        Complex place;
        OrbitFate fate;
        Complex end;
    };

    Extent extent;
    int side = 0;
    std::vector<Cell> cells;

    /// About the cells that are `wanted`, for a frame `aspect` times as wide as high. Empty if
    /// there are none, or if they reach the border.
    template <typename Predicate>
    [[nodiscard]] std::optional<Extent> around(Predicate wanted, double aspect) const {
        Complex least(HUGE_VAL, HUGE_VAL);
        Complex most = -least;
        for (const Cell& cell : cells) {
            if (wanted(cell.fate)) {
                const double x = cell.place.real();
                const double y = cell.place.imag();
                least = {std::min(least.real(), x), std::min(least.imag(), y)};
                most = {std::max(most.real(), x), std::max(most.imag(), y)};
            }
        }
        const double margin = 2.5 * extent.span / side;
        const Complex size = most - least + Complex(margin, margin);
        if (!isFinite(size) || std::max(size.real(), size.imag()) > extent.span) {
            return std::nullopt;
        }
        return Extent{(least + most) / 2.0, std::max(size.imag(), size.real() / aspect)};
    }
};

class LookFinder {
public:
    LookFinder(const Definition& formula, const ParameterValues& parameters)
        : formula_(formula), parameters_(parameters), orbit_(formula, parameters) {}

    FirstLook find() {
        FirstLook best{valuesFor(formula_.parameters, parameters_), 0, {}, {0, 4}, -1};
        std::vector<Complex> seeds{0};
        if (formula_.usesSeed()) {
            const FateGrid map = wholeMap();
            best.seeds = rounded(
                map.around([&](auto fate) { return !isPlain(fate); }, 1.25).value_or(map.extent));
            seeds = slowSeedsOf(map);
            seeds.emplace_back(0);
        }
        for (const Complex seed : seeds) {
            const Extent view = wholeSet(seed);
            if (const double found = intricacy(seed, view); found > best.intricacy) {
                best = {best.parameters, seed, view, best.seeds, found};
            }
        }
        return best;
    }

    /// The share of neighbouring cells whose orbits are slow and differ much.
    double intricacy(Complex seed, const Extent& view) {
        constexpr double mostBeforeNoise = 0.36;
        const FateGrid grid = gridOf(view, 22, seed);
        const int fast = formula_.ending.radius ? stepsNearSet() + 2 : 6;
        int edges = 0;
        for (std::size_t index = 1; index < grid.cells.size(); ++index) {
            const FateGrid::Cell& one = grid.cells[index - 1];
            const FateGrid::Cell& other = grid.cells[index];
            const auto [less, more] = std::minmax({shownSteps(one.fate), shownSteps(other.fate)});
            const bool areApart = hasBasin(one.fate) && hasBasin(other.fate) &&
                                  one.fate.period <= 1 && std::abs(one.end - other.end) > 0.01;
            edges += areApart || (more > fast && more > 1.25 * less) ? 1 : 0;
        }
        const double share = edges / static_cast<double>(grid.cells.size());
        return std::max(mostBeforeNoise - std::abs(share - mostBeforeNoise), 0.0);
    }

private:
    /// Of the parameter plane if there is no seed. A dear formula gets fewer cells.
    FateGrid gridOf(const Extent& extent, int side, std::optional<Complex> seed) {
        constexpr double usualCost = 100;
        const double share = std::sqrt(std::min(usualCost / (orbit_.cost() + 1), 1.0));
        FateGrid grid{extent, std::max(static_cast<int>(side * share), 4)};
        for (int cell = 0; cell < grid.side * grid.side; ++cell) {
            // Off the axes, along which orbits are often special.
            const auto [row, column] = std::div(cell, grid.side);
            const Complex spot =
                Complex(column + 0.47, row + 0.56) / static_cast<double>(grid.side);
            const Complex place = extent.center + extent.span * (spot - Complex(0.5, 0.5));
            orbit_.startAtPixel(place, seed);
            const OrbitFate fate = orbit_.follow(lookSteps, lookGap);
            grid.cells.push_back({place, fate, orbit_.point()});
        }
        return grid;
    }

    [[nodiscard]] bool hasBasin(const OrbitFate& fate) const {
        return fate.kind == FateKind::Arrived ||
               (fate.kind == FateKind::Settled && formula_.ending.settles &&
                !formula_.basinsAreInterior);
    }

    /// An interior is all alike, however soon its orbits settle.
    [[nodiscard]] int shownSteps(const OrbitFate& fate) const {
        return fate.kind == FateKind::Escaped || hasBasin(fate) ? fate.steps : lookSteps;
    }

    /// For a formula with a radius: an orbit that takes this long starts about as near the set as
    /// a frame should reach.
    [[nodiscard]] int stepsNearSet() const {
        const double degree = std::max(formula_.degree(parameters_), 1.1);
        const double reach = std::log(formula_.ending.radius.value_or(usualEscapeRadius)) / 0.25;
        return 1 + static_cast<int>(std::ceil(std::log(reach) / std::log(degree)));
    }

    /// Whether the critical orbit's fate is that of the seeds far outside the set.
    [[nodiscard]] bool isPlain(const OrbitFate& fate) const {
        return fate.kind == FateKind::Escaped
                   ? fate.steps < (formula_.ending.radius ? stepsNearSet() + 3 : 12)
                   : hasBasin(fate) && fate.period <= 1 && fate.steps < 40;
    }

    /// It closes in on the seeds that are not plain, or else on those that are slowest.
    FateGrid wholeMap() {
        constexpr int side = 32;
        constexpr int mostRounds = 4;
        FateGrid map = gridOf({0, widestSpan}, side, std::nullopt);
        for (int round = 0; round < mostRounds; ++round) {
            int slowest = 0;
            for (const FateGrid::Cell& cell : map.cells) {
                slowest = std::max(slowest, isPlain(cell.fate) ? cell.fate.steps : lookSteps);
            }
            const auto closer =
                map.around([&](auto fate) { return !isPlain(fate) || fate.steps >= slowest; }, 1);
            if (!closer && round == 0) {
                return gridOf({0, widestSpan / 2}, side, std::nullopt);
            }
            if (!closer || closer->span > 0.6 * map.extent.span) {
                break;
            }
            map = gridOf({closer->center, 1.3 * closer->span}, side, std::nullopt);
        }
        return map;
    }

    /// Julia sets are most intricate for the seeds whose critical orbit takes longest to decide.
    [[nodiscard]] std::vector<Complex> slowSeedsOf(FateGrid map) const {
        constexpr std::size_t tried = 14;
        const auto slowness = [&](const FateGrid::Cell& cell) {
            const OrbitFate& fate = cell.fate;
            const bool isBlob = fate.kind == FateKind::Settled && !hasBasin(fate);
            return fate.kind == FateKind::Undecided ? 14 : isBlob ? 2 * fate.period : fate.steps;
        };
        std::ranges::stable_sort(map.cells, std::greater(), slowness);
        std::vector<Complex> seeds;
        for (std::size_t rank = 0; rank < tried && rank < map.cells.size(); ++rank) {
            seeds.push_back(roundedTo(map.cells[rank].place, map.extent.span / 10));
        }
        return seeds;
    }

    Extent wholeSet(Complex seed) {
        if (formula_.ending.radius) {
            const int steps = stepsNearSet();
            const auto isNear = [&](auto fate) {
                return fate.kind != FateKind::Escaped || fate.steps >= steps;
            };
            for (const double span : {5.0, widestSpan, 50.0, 1.5}) {
                if (const auto found = gridOf({0, span}, 24, seed).around(isNear, 1.5)) {
                    return rounded({found->center, 0.95 * found->span});
                }
            }
        }
        const Graph& graph = formula_.graph;
        const bool isPeriodic = std::ranges::any_of(graph.partsOf(formula_.step), [&](NodeId id) {
            constexpr std::array periodic{Op::Exp, Op::Sin, Op::Cos, Op::Tan};
            return std::ranges::count(periodic, graph[id].op) > 0 && graph[id].followsOrbit();
        });
        return {0, isPeriodic ? 6.0 : 3.2};
    }

    const Definition& formula_;
    ParameterValues parameters_;
    FormulaOrbit<double> orbit_;
};

}  // namespace

FirstLook FirstLook::of(const Definition& formula) {
    constexpr double goodEnough = 0.22;
    if (formula.isFractints) {
        constexpr Extent fractintsOwn{0, 3};
        return {valuesFor(formula.parameters), {-0.8, 0.156}, fractintsOwn, fractintsOwn};
    }
    FirstLook best = LookFinder(formula, {}).find();
    // A term such as p/z^2 or p prev leaves little but dust until its parameter is small.
    for (const double scale : {0.3, 0.01}) {
        if (best.intricacy >= goodEnough || formula.parameters.empty()) {
            break;
        }
        ParameterValues smaller = valuesFor(formula.parameters);
        for (auto& [name, value] : smaller) {
            value = value.im.isZero() ? value : Point::of(roundedTo(value.value() * scale, scale));
        }
        if (const FirstLook other = LookFinder(formula, smaller).find();
            other.intricacy > best.intricacy) {
            best = other;
        }
    }
    return best;
}

double intricacyOf(const Definition& formula, const ParameterValues& parameters, Complex seed,
                   const Extent& view) {
    return LookFinder(formula, parameters).intricacy(seed, view);
}

}  // namespace juliascope
