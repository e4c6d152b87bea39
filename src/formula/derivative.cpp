#include "formula/derivative.hpp"

#include <algorithm>

namespace juliascope {
namespace {

/// `da` and `db` are the changes of the operands of `value`.
Expression chainRule(Expression value, Expression da, Expression db) {
    const Node node = value.node();
    const Expression a = value.first();
    const Expression b = value.second();
    const Expression one = value.number(1);
    switch (node.op) {
        case Op::Add: return da + db;
        case Op::Subtract: return da - db;
        case Op::Multiply: return da * b + a * db;
        case Op::Divide: return (da - value * db) / b;
        case Op::Power: return b * a.then(Op::Power, b - one) * da + value * (a.then(Op::Log) * db);
        case Op::WholePower: return value.number(node.detail) * a.toThe(node.detail - 1) * da;
        case Op::Negate:
        case Op::TimesI:
        case Op::Conjugate:
        case Op::Re:
        case Op::Im: return da.then(node.op);
        case Op::Norm: return value.number(2) * (a.then(Op::Conjugate) * da).then(Op::Re);
        case Op::Abs: return (a.then(Op::Conjugate) * da).then(Op::Re) / value;
        case Op::Arg: return (da / a).then(Op::Im);
        case Op::Sqrt: return da / (value.number(2) * value);
        case Op::Exp: return value * da;
        case Op::Log: return da / a;
        case Op::Sin: return a.then(Op::Cos) * da;
        case Op::Cos: return -(a.then(Op::Sin) * da);
        case Op::Tan: return (one + value * value) * da;
        case Op::When:
        case Op::Unless: return a.then(node.op, db);
        default: return value.number(0);  // It compares or rounds, and so changes only by jumps.
    }
}

}  // namespace

Expression changeOf(Expression value, const InputChanges& changes) {
    Graph& graph = *value.graph;
    const Expression zero = value.number(0);
    std::vector<Expression> found(std::max(value.id + 1, inputCount), zero);
    found[graph.add(Op::Z)] = changes.z;
    found[graph.add(Op::Previous)] = changes.previous;
    found[graph.add(Op::C)] = changes.c;
    for (const NodeId id : graph.partsOf(value.id)) {
        const Node node = graph[id];
        const int operands = operationOf(node.op).operands;
        const Expression da = operands > 0 ? found[node.first] : zero;
        const Expression db = operands > 1 ? found[node.second] : zero;
        if (!graph.isZero(da.id) || !graph.isZero(db.id)) {
            found[id] = chainRule({&graph, id}, da, db);
        }
    }
    return found[value.id];
}

Expression derivativeOf(Expression value) {
    return changeOf(value, {value.number(1), value.number(0), value.number(0)});
}

bool isAnalytic(Expression value) {
    const Graph& graph = *value.graph;
    return std::ranges::all_of(graph.partsOf(value.id), [&](NodeId id) {
        return operationOf(graph[id].op).isAnalytic || !graph[id].uses(Op::Z);
    });
}

}  // namespace juliascope
