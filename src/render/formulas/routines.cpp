#include "render/formulas/routines.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"

namespace juliascope {

KernelRoutines::KernelRoutines(const Definition& formula, Plane plane) {
    const Graph& graph = formula.graph;
    const Ending& ending = formula.ending;
    const bool hasStart = plane == Plane::Parameter;
    entries = {{"run_step", formula.step},
               {"run_test", ending.test},
               {"run_escape_level", ending.escapeLevel},
               {"run_arrival_level", ending.arrivalLevel},
               {"run_start", hasStart && formula.variables.empty() ? std::optional(formula.start)
                                                                   : std::nullopt},
               {"run_start_correction", hasStart ? formula.startCorrection : std::nullopt}};
    if (formula.variables.empty()) {
        entries.push_back({"run_offset", hasStart ? formula.parameterOffset : formula.juliaOffset});
    } else {
        entries.push_back(
            {"start_all", hasStart ? formula.start : static_cast<NodeId>(Op::Z),
             nodesOf(formula.variables, hasStart ? &Variable::start : &Variable::juliaStart)});
        entries.push_back({"step_all", formula.step, nodesOf(formula.variables, &Variable::next)});
    }
    traits = {static_cast<int>(ending.settles),
              static_cast<int>(ending.hasDetours),
              static_cast<int>(ending.arrivalLevel.has_value()),
              static_cast<int>(formula.usesPrevious() || graph[ending.test].uses(Op::Previous)),
              static_cast<int>(hasStart && formula.startCorrection),
              static_cast<int>(formula.isFractints)};

    const auto note = [&](NodeId id) {
        if (graph[id].isUniform() && indexOfNumber(id) == std::ssize(numbers)) {
            numbers.push_back(id);
        }
    };
    for (const auto& [name, result, variables] : entries) {
        const Routine routine(graph, result.value_or(graph.zero()), variables);
        for (const NodeId id : routine.steps) {
            note(graph[id].first);
            note(graph[id].second);
        }
        note(routine.result);
        std::ranges::for_each(variables, note);
    }
}

int KernelRoutines::indexOfNumber(NodeId id) const {
    return static_cast<int>(std::ranges::find(numbers, id) - numbers.begin());
}

}  // namespace juliascope
