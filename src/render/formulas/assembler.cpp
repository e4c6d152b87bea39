#include "render/formulas/assembler.hpp"

#include <algorithm>
#include <map>

#include "formula/evaluator.hpp"

namespace juliascope {
namespace {

/// Linear-scan register allocation: a register is free again after the last step that reads it.
class RoutineAssembler {
public:
    RoutineAssembler(const Graph& graph, const KernelRoutines& routines,
                     std::vector<kernel::Instruction>& instructions)
        : graph_(graph), routines_(routines), instructions_(instructions) {}

    kernel::Listing assemble(const Routine& routine) {
        const auto begin = static_cast<int>(instructions_.size());
        for (const NodeId id : routine.steps) {
            for (const NodeId operand : operandsOf(graph_[id])) {
                lastReader_[operand] = id;
            }
        }
        for (const NodeId id : routine.steps) {
            assembleStep(id);
        }
        const int result = registerOf(routine.result);
        return {begin, static_cast<int>(instructions_.size()), result};
    }

    [[nodiscard]] std::size_t registers() const { return held_.size(); }

private:
    static constexpr NodeId vacant = -1;

    static std::vector<NodeId> operandsOf(const Node& node) {
        return operationOf(node.op).operands == 2 ? std::vector{node.first, node.second}
                                                  : std::vector{node.first};
    }

    void assembleStep(NodeId id) {
        const Node& node = graph_[id];
        const int first = registerOf(node.first);
        const int second =
            operationOf(node.op).operands == 2 ? registerOf(node.second) : node.detail;
        for (const NodeId operand : operandsOf(node)) {
            if (lastReader_.at(operand) == id) {
                std::ranges::replace(held_, operand, vacant);
            }
        }
        instructions_.push_back({static_cast<int>(node.op), take(id), first, second});
    }

    /// A number is loaded when it is first wanted.
    int registerOf(NodeId id) {
        if (const auto found = std::ranges::find(held_, id); found != held_.end()) {
            return static_cast<int>(found - held_.begin());
        }
        const int target = take(id);
        instructions_.push_back({kernel::LOAD_NUMBER, target, 0, routines_.indexOfNumber(id)});
        return target;
    }

    int take(NodeId id) {
        const auto index = std::ranges::find(held_, vacant) - held_.begin();
        held_.resize(std::max<std::size_t>(held_.size(), index + 1));
        held_[index] = id;
        return static_cast<int>(index);
    }

    const Graph& graph_;
    const KernelRoutines& routines_;
    std::vector<kernel::Instruction>& instructions_;
    std::map<NodeId, NodeId> lastReader_;
    /// The node in each register.
    std::vector<NodeId> held_{static_cast<NodeId>(Op::Z), static_cast<NodeId>(Op::Previous),
                              static_cast<NodeId>(Op::C)};
};

}  // namespace

std::optional<Bytecode> Bytecode::of(const Graph& graph, const KernelRoutines& routines) {
    // It stands for a routine that the formula lacks. As a level, it never passes 1.
    const NodeId nothing = graph.zero();
    Bytecode code;
    for (std::size_t index = 0; index < code.listings.size(); ++index) {
        RoutineAssembler assembler(graph, routines, code.instructions);
        code.listings.at(index) =
            assembler.assemble({graph, routines.entries.at(index).result.value_or(nothing)});
        if (assembler.registers() > kernel::REGISTERS) {
            return std::nullopt;
        }
    }
    return code.instructions.size() <= kernel::MOST_INSTRUCTIONS ? std::optional(code)
                                                                 : std::nullopt;
}

}  // namespace juliascope
