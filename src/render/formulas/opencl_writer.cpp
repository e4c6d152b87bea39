#include "render/formulas/opencl_writer.hpp"

#include <fmt/format.h>

#include <map>

#include "formula/evaluator.hpp"

namespace juliascope {
namespace {

/// By squaring.
std::string wholePowerText(const std::string& base, int exponent) {
    if (exponent == 1) {
        return base;
    }
    const std::string square = fmt::format("op_square({})", wholePowerText(base, exponent / 2));
    return exponent % 2 == 0 ? square : fmt::format("op_multiply({}, {})", square, base);
}

/// One line for each step of a routine.
class RoutineWriter {
public:
    RoutineWriter(const Definition& formula, const KernelRoutines& routines)
        : graph_(formula.graph), routines_(routines) {
        for (const Variable& variable : formula.variables) {
            names_.emplace(variable.node, fmt::format("in.variables[{}]", names_.size()));
        }
    }

    std::string bodyOf(NodeId result, const std::vector<NodeId>& variables) {
        std::string body;
        for (const NodeId id : Routine(graph_, result, variables).steps) {
            const std::string name = fmt::format("v{}", names_.size());
            body += fmt::format("    const Number {} = {};\n", name, callFor(graph_[id]));
            names_[id] = name;
        }
        for (std::size_t index = 0; index < variables.size(); ++index) {
            body += fmt::format("    variables[{}] = {};\n", index, valueOf(variables[index]));
        }
        return body + fmt::format("    return {};\n", valueOf(result));
    }

private:
    [[nodiscard]] std::string valueOf(NodeId id) const {
        if (id < inputCount) {
            return fmt::format("in.{}", operationOf(graph_[id].op).name);
        }
        if (!graph_[id].isUniform()) {
            return names_.at(id);
        }
        const std::string number =
            fmt::format("number_at(formula, {})", routines_.indexOfNumber(id));
        return graph_[id].isReal ? fmt::format("op_re({})", number) : number;
    }

    [[nodiscard]] std::string callFor(Node node) const {
        if (node.op == Op::WholePower) {
            return wholePowerText(valueOf(node.first), node.detail);
        }
        if (node.op == Op::Multiply && node.first == node.second) {
            return wholePowerText(valueOf(node.first), 2);
        }
        if (node.op == Op::Multiply && graph_[node.first].isReal) {
            std::swap(node.first, node.second);
        }
        const Operation& operation = operationOf(node.op);
        const bool isBinary = operation.operands == 2;
        const bool hasRealForm =
            node.op == Op::Abs ||
            ((node.op == Op::Multiply || node.op == Op::Divide) && node.detail != Node::verbatim);
        const bool isReal = graph_[isBinary ? node.second : node.first].isReal;
        return fmt::format("op_{}{}({}{})", operation.name, hasRealForm && isReal ? "_real" : "",
                           valueOf(node.first), isBinary ? ", " + valueOf(node.second) : "");
    }

    const Graph& graph_;
    const KernelRoutines& routines_;
    std::map<NodeId, std::string> names_;
};

}  // namespace

std::string openClOf(const Definition& formula, Plane plane) {
    const KernelRoutines routines(formula, plane);
    const kernel::FormulaTraits& traits = routines.traits;
    std::string text = fmt::format(
        "INLINE FormulaTraits traits_of(Formula formula) {{\n"
        "    return (FormulaTraits){{{}, {}, {}, {}, {}, {}}};\n}}\n",
        traits.converges, traits.has_detours, traits.has_arrival, traits.remembers,
        traits.corrects_start, traits.spares_start);
    for (const auto& [name, result, variables] : routines.entries) {
        text += fmt::format("INLINE Number {}(Formula formula, Inputs in{}) {{\n{}}}\n", name,
                            variables.empty() ? "" : ", Number* variables",
                            result ? RoutineWriter(formula, routines).bodyOf(*result, variables)
                                   : "    return real_number(NAN);\n");
    }
    return text;
}

}  // namespace juliascope
