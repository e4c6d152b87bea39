#include "formula/power_recognition.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"

namespace juliascope {
namespace {

/// Whether whole numbers go in and whole numbers come out, so that doubles give them exactly. Any
/// other term could be too small for a double to see, and yet matter at depth.
bool isExactOnWholeNumbers(const Graph& graph, NodeId id) {
    const Node& node = graph[id];
    switch (node.op) {
        case Op::Number: return graph.exactNumberAt(id).places() == 0 && graph.numberAt(id) < 100;
        case Op::Abs: return graph[node.first].isReal;
        case Op::Z:
        case Op::C:
        case Op::Add:
        case Op::Subtract:
        case Op::Multiply:
        case Op::Negate:
        case Op::TimesI:
        case Op::WholePower:
        case Op::Conjugate:
        case Op::Re:
        case Op::Im: return true;
        default: return false;
    }
}

}  // namespace

std::optional<Power> powerOf(const Graph& graph, NodeId step) {
    if (!std::ranges::all_of(graph.partsOf(step),
                             [&](NodeId id) { return isExactOnWholeNumbers(graph, id); })) {
        return std::nullopt;
    }
    const Routine routine(graph, step);
    const std::vector<Complex> unusedParameters(graph.size());
    Evaluator<double> values(graph, unusedParameters);
    const auto takesSameStep = [&](const Power& power) {
        for (const int x : {-301, -7, -2, 0, 3, 10, 293}) {
            for (const int y : {-283, -9, -3, 0, 1, 5, 307}) {
                values[Op::Z] = Complex(x, y);
                values[Op::C] = Complex(11 - 2 * y, x + y - 13);
                if (values.run(routine) != power.step(values[Op::Z], values[Op::C])) {
                    return false;
                }
            }
        }
        return true;
    };
    constexpr auto powers =
        std::to_array<Power>({{2}, {3}, {4}, {5}, {2, Fold::Conjugate}, {2, Fold::Absolute}});
    const auto* found = std::ranges::find_if(powers, takesSameStep);
    return found != powers.end() ? std::optional(*found) : std::nullopt;
}

}  // namespace juliascope
