#include "formula/fractint/trials.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"
#include "formula/fractint/translation.hpp"

namespace juliascope::fractint {
namespace {

bool areClose(Complex one, Complex other, double share) {
    return !(std::abs(one - other) > share * (std::abs(one) + std::abs(other)) + 1e-12) &&
           isFinite(one) == isFinite(other);
}

/// Runs pixels one after another, with the variables that they leave.
class Scanline {
public:
    Scanline(const Translation& formula, const ParameterValues& parameters)
        : formula_(formula),
          values_(formula.graph, argumentsFor(formula.parameters, parameters)),
          start_(formula.graph, formula.start, nodesOf(formula.variables, &Variable::start)),
          step_(formula.graph, formula.step, nodesOf(formula.variables, &Variable::next)) {
        values_[Op::ScreenSize] = {640, 480};
    }

    /// Whether any start reads what the pixel before has left.
    [[nodiscard]] bool remembers() const {
        std::vector<NodeId> starts = nodesOf(formula_.variables, &Variable::start);
        starts.push_back(formula_.start);
        return std::ranges::any_of(starts,
                                   [&](NodeId id) { return formula_.graph[id].followsOrbit(); });
    }

    [[nodiscard]] int stepCost() const { return step_.cost + 10; }

    void forget() { move(formula_.graph.zero(), &Variable::juliaStart); }

    /// Its count, and its last point.
    std::pair<int, Complex> draw(Complex pixel, int column, int limit) {
        values_[Op::C] = pixel;
        values_[Op::ScreenPixel] = column;
        values_.run(start_);
        move(formula_.start, &Variable::start);
        int count = 0;
        for (; count < limit && values_.at(formula_.variables.front().node).real() == 0; ++count) {
            values_.run(step_);
            move(formula_.step, &Variable::next);
        }
        return {count, values_[Op::Z]};
    }

private:
    void move(NodeId z, NodeId Variable::*from) {
        const Complex next = values_.at(z);
        values_.setVariables(formula_.variables, from);
        values_[Op::Z] = next;
    }

    const Translation& formula_;
    Evaluator<double> values_;
    Routine start_;
    Routine step_;
};

}  // namespace

bool meetsAccident(const Definition& formula, const ParameterValues& parameters,
                   std::optional<Complex> seed) {
    constexpr int steps = 2;
    constexpr Complex nudge(1, 1e-13);
    const Graph& graph = formula.graph;
    Evaluator<double> values(graph, argumentsFor(formula.parameters, parameters));
    const auto after = [&](NodeId start, NodeId step, Complex turn) {
        values[Op::C] = seed.value_or(ordinarySeed) * turn;
        values[Op::Z] = turn * (seed ? ordinarySeed : values.run({graph, start}));
        // A deep view starts a little beside its first point.
        values[Op::Z] += values[Op::Z] == 0.0 && turn != 1.0 ? 1e-60 * turn : 0;
        const Routine routine(graph, step);
        for (int count = 0; count < steps; ++count) {
            values[Op::Z] = values.run(routine);
        }
        return values[Op::Z];
    };
    const OffsetForm::Source& smooth = formula.smooth.value();
    const Complex literal = after(formula.start, formula.step, 1);
    return std::ranges::any_of(std::array{nudge, std::conj(nudge)}, [&](Complex turn) {
        return !areClose(literal, after(smooth.start.value(), smooth.step, turn), 1e-6);
    });
}

bool dependsOnPixelBefore(const Definition& formula, const ParameterValues& parameters,
                          const Walk& walk) {
    constexpr int mostBefore = 5;
    constexpr double budget = 4e7;  // In multiply-adds.
    const Source source = Source::of(formula.text);
    const Translation translation =
        Translation::remembering(source, Syntax::of(formula.text, source.body));
    Scanline line(translation, parameters);
    if (!line.remembers()) {
        return false;
    }
    const double steps =
        budget / line.stepCost() / (mostBefore + 1) / static_cast<double>(walk.pixels.size());
    const int limit = std::min(walk.limit, static_cast<int>(steps) + 1);
    int pixelsBefore = 0;
    const auto differing = std::ranges::count_if(walk.pixels, [&](Complex pixel) {
        // Their number varies, since a formula may count them.
        pixelsBefore = pixelsBefore % mostBefore + 1;
        line.forget();
        const auto [count, end] = line.draw(pixel, pixelsBefore, limit);
        line.forget();
        for (int column = 0; column < pixelsBefore; ++column) {
            line.draw(pixel + walk.toNext * (1.0 * column - pixelsBefore), column, limit);
        }
        const auto [laterCount, laterEnd] = line.draw(pixel, pixelsBefore, limit);
        return count != laterCount || !areClose(end, laterEnd, 1e-3);
    });
    return 50 * differing > std::ssize(walk.pixels);
}

}  // namespace juliascope::fractint
