#include "formula/offset_form.hpp"

#include <algorithm>
#include <iterator>
#include <map>

#include "formula/expression.hpp"

namespace juliascope {
namespace {

Expression bySquaring(Expression base, int exponent) {
    if (exponent == 1) {
        return base;
    }
    const Expression square = bySquaring(base, exponent / 2).toThe(2);
    return exponent % 2 == 0 ? square : square * base;
}

Expression rootOf(Expression value) {
    return (value.then(Op::Log) * value.number(0.5)).then(Op::Exp);
}

Expression circularOf(Op op, Expression angle) {
    const Expression half = angle.number(0.5);
    const Expression forth = angle.then(Op::TimesI).then(Op::Exp);
    const Expression back = angle.number(1) / forth;
    switch (op) {
        case Op::Sin: return (back - forth) * half.then(Op::TimesI);
        case Op::Cos: return (back + forth) * half;
        default: return ((back - forth) / (back + forth)).then(Op::TimesI);
    }
}

Expression withRules(const Node& node, Expression a, Expression b) {
    switch (node.op) {
        case Op::WholePower: return bySquaring(a, node.detail);
        case Op::Power: return (b * a.then(Op::Log)).then(Op::Exp);
        case Op::Sqrt: return rootOf(a);
        case Op::Arg: return a.then(Op::Log).then(Op::Im);
        case Op::Abs: return a.node().isReal ? a.then(Op::Abs) : rootOf(a.then(Op::Norm));
        case Op::Sin:
        case Op::Cos:
        case Op::Tan: return circularOf(node.op, a);
        case Op::Less:
        case Op::LessOrEqual: return a.number(0).then(node.op, (b - a).then(Op::Re));
        default: return a.then(node.op, b);
    }
}

/// Copies nodes from a formula's graph into that of its offset form.
class Rewriter {
public:
    Rewriter(const Graph& written, Graph& graph) : written_(written), graph_(graph) {}

    [[nodiscard]] Expression input(Op which) const { return {&graph_, graph_.add(which)}; }

    [[nodiscard]] Expression copyOf(NodeId result, Expression z, Expression previous,
                                    Expression c) const {
        std::map<NodeId, Expression> copies{
            {z.input(Op::Z).id, z}, {z.input(Op::Previous).id, previous}, {z.input(Op::C).id, c}};
        for (const NodeId id : written_.partsOf(result)) {
            const Node& node = written_[id];
            const int operands = operationOf(node.op).operands;
            // An operand that an operation does not have is node 0 in either graph.
            const auto operand = [&](int place, NodeId which) {
                return place < operands ? copies.at(which) : input(Op::Z);
            };
            if (id >= inputCount) {
                copies[id] = copyOfNode(id, operand(0, node.first), operand(1, node.second));
            }
        }
        return copies.at(result);
    }

private:
    [[nodiscard]] Expression copyOfNode(NodeId id, Expression a, Expression b) const {
        const Node& node = written_[id];
        if (node.op == Op::Number) {
            return {&graph_, graph_.addNumber(written_.exactNumberAt(id))};
        }
        const int operands = operationOf(node.op).operands;
        const bool isUniform =
            (operands < 1 || a.node().isUniform()) && (operands < 2 || b.node().isUniform());
        if (isUniform) {
            return {&graph_, graph_.add(node.op, a.id, b.id, node.detail)};
        }
        const Expression copy = withRules(node, a, b);
        return node.isReal ? copy.then(Op::Re) : copy;
    }

    const Graph& written_;
    Graph& graph_;
};

}  // namespace

OffsetForm::OffsetForm(const Graph& written, const Source& source)
    : seedVaries(source.start.has_value()), bringsInfinityBack(source.bringsInfinityBack) {
    const Rewriter rewriter(written, graph);
    const Expression z = rewriter.input(Op::Z);
    const Expression previous = rewriter.input(Op::Previous);
    const Expression c = rewriter.input(Op::C);
    const Expression zero = z.number(0);

    Expression first = z;
    if (source.startCorrection) {
        // One round of Newton's method leaves an error that the flat first step squares again.
        first = previous - rewriter.copyOf(*source.startCorrection, previous, zero, z);
    } else if (source.start) {
        first = rewriter.copyOf(*source.start, zero, zero, z);
    }
    const Expression next = rewriter.copyOf(source.step, z, previous, c);
    start = routineOf(first.id,
                      (source.testsStart ? rewriter.copyOf(source.test, first, zero, c) : zero).id);
    step = routineOf(next.id, rewriter.copyOf(source.test, next, z, c).id);

    for (NodeId id = inputCount; id < graph.size(); ++id) {
        if (!varies(id)) {
            constants.push_back(id);
        }
    }
    const auto hasDerivative = [&](NodeId id) { return operationOf(graph[id].op).isAnalytic; };
    isAnalytic = std::ranges::all_of(start.resultSteps, hasDerivative) &&
                 std::ranges::all_of(step.resultSteps, hasDerivative);
}

OffsetRoutine OffsetForm::routineOf(NodeId result, NodeId test) const {
    const auto stepsOf = [&](NodeId last) {
        std::vector<NodeId> parts = graph.partsOf(last);
        std::erase_if(parts, [&](NodeId id) { return id < inputCount || !varies(id); });
        return parts;
    };
    OffsetRoutine routine{result, test, stepsOf(result)};
    std::ranges::set_union(routine.resultSteps, stepsOf(test), std::back_inserter(routine.steps));
    return routine;
}

}  // namespace juliascope
