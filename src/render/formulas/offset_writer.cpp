#include "render/formulas/offset_writer.hpp"

#include <fmt/format.h>

#include "render/deep/record_layout.hpp"

namespace juliascope {
namespace {

/// One line for each step of a routine.
class OffsetWriter {
public:
    OffsetWriter(const OffsetForm& form, const OffsetRoutine& routine)
        : form_(form), routine_(routine), slots_(slotsOf(form.graph, routine)) {}

    [[nodiscard]] std::string functionNamed(std::string_view name) const {
        std::string body;
        for (const NodeId id : routine_.steps) {
            if (!isTruth(id)) {
                body += fmt::format("    const Carried v{} = {};\n", id, callFor(id));
            }
        }
        return fmt::format(
            "INLINE Move carry_{}(Record* record, Carried z, Carried previous, Carried c) {{\n"
            "{}    return (Move){{{}, {}}};\n}}\n",
            name, body, valueOf(routine_.result), truthOf(routine_.test));
    }

private:
    [[nodiscard]] bool isTruth(NodeId id) const {
        const Op op = form_.graph[id].op;
        return op == Op::Less || op == Op::LessOrEqual || op == Op::Min || op == Op::Max;
    }

    [[nodiscard]] std::string valueOf(NodeId id) const {
        if (id < inputCount) {
            return std::string(operationOf(form_.graph[id].op).name);
        }
        return form_.varies(id) ? fmt::format("v{}", id)
                                : fmt::format("constant_at(record, {})", id);
    }

    [[nodiscard]] std::string truthOf(NodeId id) const {
        const Node& node = form_.graph[id];
        if (!form_.varies(id)) {
            return fmt::format("({}.value.x > 0)", valueOf(id));
        }
        if (node.op == Op::Min || node.op == Op::Max) {
            return fmt::format("({} {} {})", truthOf(node.first), node.op == Op::Min ? '&' : '|',
                               truthOf(node.second));
        }
        return fmt::format("({}.value.x {} 0)", valueOf(node.second),
                           node.op == Op::Less ? ">" : ">=");
    }

    [[nodiscard]] std::string callFor(NodeId id) const {
        const Node& node = form_.graph[id];
        const Operation& operation = operationOf(node.op);
        return fmt::format("carry_{}({}{}{})", operation.name,
                           slots_.contains(id) ? fmt::format("record, {}, ", slots_.at(id)) : "",
                           valueOf(node.first),
                           operation.operands == 2 ? ", " + valueOf(node.second) : "");
    }

    const OffsetForm& form_;
    const OffsetRoutine& routine_;
    std::map<NodeId, int> slots_;
};

}  // namespace

std::string offsetMacrosOf(const OffsetForm& form) {
    return fmt::format(
        "#define IS_ANALYTIC {:d}\n#define STEP_REMEMBERS {:d}\n#define RECORD_LENGTH {}\n"
        "#define SEED_NODE {}\n#define BRINGS_INFINITY_BACK {:d}\n",
        form.isAnalytic, form.remembers(), recordLength(form), static_cast<int>(Op::C),
        form.bringsInfinityBack);
}

std::string offsetRoutinesOf(const OffsetForm& form) {
    return OffsetWriter(form, form.start).functionNamed("start") +
           OffsetWriter(form, form.step).functionNamed("step");
}

}  // namespace juliascope
