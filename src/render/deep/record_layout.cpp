#include "render/deep/record_layout.hpp"

#include <algorithm>

namespace juliascope {
namespace {

int slotsFor(Op op) {
    switch (op) {
        case Op::Negate:
        case Op::TimesI:
        case Op::Conjugate:
        case Op::Abs:
        case Op::Less:
        case Op::LessOrEqual:
        case Op::Min:
        case Op::Max: return 0;
        case Op::Log: return 2;
        default: return 1;
    }
}

}  // namespace

std::map<NodeId, int> slotsOf(const Graph& graph, const OffsetRoutine& routine) {
    std::map<NodeId, int> slots;
    int next = kernel::FIRST_NODE_SLOT;
    for (const NodeId id : routine.steps) {
        if (const int count = slotsFor(graph[id].op); count > 0) {
            slots[id] = next;
            next += count;
        }
    }
    return slots;
}

int recordLength(const OffsetForm& form) {
    const auto lengthOf = [&](const OffsetRoutine& routine) {
        int length = kernel::FIRST_NODE_SLOT;
        for (const NodeId id : routine.steps) {
            length += slotsFor(form.graph[id].op);
        }
        return length;
    };
    return std::max(lengthOf(form.start), lengthOf(form.step));
}

}  // namespace juliascope
