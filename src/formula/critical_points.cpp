#include "formula/critical_points.hpp"

#include <algorithm>
#include <utility>

#include "formula/closed_form.hpp"
#include "formula/derivative.hpp"
#include "formula/evaluator.hpp"
#include "formula/growth.hpp"

namespace juliascope {
namespace {

/// Solves f'(z) = 0 for one setting, which is the seed followed by the parameters.
class CriticalSolver {
public:
    struct Routines {
        Routine step;
        Routine slope;
        Routine correction;
    };

    CriticalSolver(const Graph& graph, const Routines& routines, std::span<const Complex> setting)
        : routines_(routines), values_(graph, setting.subspan(1)) {
        values_[Op::C] = setting.front();
    }

    Complex stepAt(Complex z) { return run(routines_.step, z); }

    /// Newton's method is slow at a multiple root, so the secant method finishes: the correction
    /// itself has only simple roots.
    std::optional<Complex> from(Complex z) {
        constexpr int newtonRounds = 30;
        constexpr int secantRounds = 8;
        Complex before = z;
        Complex moveBefore;
        for (int round = 0; round < newtonRounds + secantRounds; ++round) {
            const Complex move = run(routines_.correction, z);
            if (!isFinite(move) || std::abs(move) < 1e-15 * std::abs(z)) {
                break;
            }
            const Complex secant = move * (z - before) / (move - moveBefore);
            before =
                std::exchange(z, z - (round < newtonRounds || !isFinite(secant) ? move : secant));
            moveBefore = move;
        }
        z = std::abs(z) < 1e-9 ? 0 : z;
        return isCritical(z) ? std::optional(z) : std::nullopt;
    }

private:
    Complex run(const Routine& routine, Complex z) {
        values_[Op::Z] = z;
        return values_.run(routine);
    }

    /// Far out, exp is as flat as at a critical point, but its correction is not small.
    bool isCritical(Complex z) {
        constexpr double farthest = 30;
        const Complex move = run(routines_.correction, z);
        return std::abs(z) < farthest && std::abs(stepAt(z)) < 1e6 &&
               std::abs(run(routines_.slope, z)) < 1e-8 && !(std::abs(move) > 1e-6);
    }

    const Routines& routines_;
    Evaluator<double> values_;
};

std::vector<Complex> allSolutions(CriticalSolver& solver) {
    constexpr int starts = 48;
    std::vector<Complex> found;
    std::vector<Complex> guesses{0, 1, -1};
    for (int start = 1; start <= starts; ++start) {
        guesses.push_back(std::polar(0.04 * std::pow(1.11, start), goldenAngle * start));
    }
    for (const Complex guess : guesses) {
        const std::optional<Complex> z = solver.from(guess);
        if (z && std::ranges::none_of(found,
                                      [&](Complex other) { return std::abs(*z - other) < 1e-5; })) {
            found.push_back(*z);
        }
    }
    std::ranges::sort(found, {}, [](Complex z) { return std::abs(z); });
    return found;
}

struct CriticalCandidate {
    ClosedForm form;
    bool isRoot = false;
    Complex point;
    Complex next;

    /// The least comes first.
    [[nodiscard]] auto rank() const {
        return std::tuple(isRoot, !form.isExact, form.isExact ? form.text.size() : 0,
                          std::round(1000 * std::abs(point)), -point.real());
    }
};

}  // namespace

Expression criticalCorrection(Expression step) {
    const Expression slope = derivativeOf(step);
    return slope / derivativeOf(slope);
}

std::vector<CriticalPoint> criticalPointsOf(Graph graph, NodeId step,
                                            const std::vector<FormulaParameter>& parameters) {
    constexpr std::size_t mostExamined = 16;
    constexpr std::size_t mostOffered = 8;
    const Expression formula{&graph, step};
    if (!isAnalytic(formula)) {
        return {};
    }
    const NodeId correction = criticalCorrection(formula).id;
    const CriticalSolver::Routines routines{
        {graph, step}, {graph, derivativeOf(formula).id}, {graph, correction}};
    MovingNumber number{{"c"}, {ordinarySeed}};
    for (const auto& [name, usual] : parameters) {
        // The usual values may have a symmetry, in which critical points meet.
        const auto place = static_cast<double>(number.names.size());
        number.names.push_back(name);
        number.setting.push_back(usual.value() * (1.0 + std::polar(0.13, place * goldenAngle)));
    }
    CriticalSolver solver(graph, routines, number.setting);
    std::vector<Complex> points = allSolutions(solver);
    points.resize(std::min(points.size(), mostExamined));

    std::vector<CriticalCandidate> candidates;
    for (const Complex point : points) {
        number.value = point;
        number.at = [&](const std::vector<Complex>& setting) {
            return CriticalSolver(graph, routines, setting).from(point);
        };
        const Complex next = solver.stepAt(point);
        candidates.push_back({closedFormOf(number), std::abs(next - point) < 1e-6, point, next});
    }
    std::ranges::sort(candidates, {}, &CriticalCandidate::rank);

    std::vector<CriticalPoint> offered;
    for (auto one = candidates.begin(); one != candidates.end(); ++one) {
        const bool isNew =
            std::none_of(candidates.begin(), one, [&](const CriticalCandidate& other) {
                return std::abs(one->next - other.next) < 1e-6 && one->isRoot == other.isRoot;
            });
        if (isNew && offered.size() < mostOffered) {
            offered.push_back({(one->form.isExact ? "" : "near ") + one->form.text, one->isRoot});
        }
    }
    return offered;
}

}  // namespace juliascope
