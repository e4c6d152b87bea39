#include "render/formulas/routines.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"

namespace juliascope {

KernelRoutines::KernelRoutines(const Definition& formula, Plane plane) {
    const Graph& graph = formula.graph;
    const Ending& ending = formula.ending;
    const bool hasStart = plane == Plane::Parameter;
    entries = {{{"step", formula.step},
                {"test", ending.test},
                {"escape_level", ending.escapeLevel},
                {"arrival_level", ending.arrivalLevel},
                {"start", hasStart ? std::optional(formula.start) : std::nullopt},
                {"start_correction", hasStart ? formula.startCorrection : std::nullopt},
                {"offset", hasStart ? formula.parameterOffset : formula.juliaOffset}}};
    traits = {static_cast<int>(ending.settles), static_cast<int>(ending.hasDetours),
              static_cast<int>(ending.arrivalLevel.has_value()),
              static_cast<int>(formula.usesPrevious() || graph[ending.test].uses(Op::Previous)),
              static_cast<int>(hasStart && formula.startCorrection)};

    const auto note = [&](NodeId id) {
        if (graph[id].isUniform() && indexOfNumber(id) == std::ssize(numbers)) {
            numbers.push_back(id);
        }
    };
    for (const auto& [name, result] : entries) {
        const Routine routine(graph, result.value_or(graph.zero()));
        for (const NodeId id : routine.steps) {
            note(graph[id].first);
            note(graph[id].second);
        }
        note(routine.result);
    }
}

int KernelRoutines::indexOfNumber(NodeId id) const {
    return static_cast<int>(std::ranges::find(numbers, id) - numbers.begin());
}

}  // namespace juliascope
