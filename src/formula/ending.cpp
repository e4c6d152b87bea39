#include "formula/ending.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"

namespace juliascope {
namespace {

/// exp of more than this is beyond return.
constexpr double largestExponent = 50;

bool isModulus(Expression side) {
    return side.node().op == Op::Abs && side.node().followsOrbit();
}

bool isArrival(const Inequality& inequality) {
    return isModulus(inequality.small) && !inequality.large.node().followsOrbit();
}

/// 1 or 0. A modulus is compared with a number by their squares, which saves a root in each step.
Expression truthOf(const Inequality& inequality) {
    const auto canSquare = [](Expression side) {
        const bool isModerate = side.asNumber() > 1e-15 && side.asNumber() < 1e15;
        return isModerate || (side.node().op == Op::Abs && !side.first().node().isReal);
    };
    const auto squareOf = [](Expression side) {
        return side.asNumber() ? side * side : side.first().then(Op::Norm);
    };
    const auto& [small, large, orEqual] = inequality;
    const Op op = orEqual ? Op::LessOrEqual : Op::Less;
    return canSquare(small) && canSquare(large) ? squareOf(small).then(op, squareOf(large))
                                                : small.then(op, large);
}

Expression levelOf(const Inequality& inequality) {
    const auto& [small, large, orEqual] = inequality;
    if (small.node().op == Op::Abs || small.asNumber() > 0) {
        return large / small;
    }
    return small.number(1) + (large - small) / small.number(largestExponent);
}

void combine(std::optional<Expression>& all, Op op, Expression one) {
    all = all ? all->then(op, one) : one;
}

std::optional<NodeId> idOf(const std::optional<Expression>& expression) {
    return expression ? std::optional(expression->id) : std::nullopt;
}

Inequality beyondRadius(Expression z) {
    return {z.number(usualEscapeRadius), z.then(Op::Abs)};
}

/// That the node, which is an exp, a sine, a cosine or a power, is huge.
Inequality overflowOf(Expression node) {
    const Expression operand = node.first();
    const Expression bound = node.number(largestExponent);
    switch (node.node().op) {
        case Op::Exp: return {bound, operand.then(Op::Re)};
        case Op::Power: return {bound, (node.second() * operand.then(Op::Log)).then(Op::Re)};
        default: return {bound, operand.then(Op::Im).then(Op::Abs)};
    }
}

bool hasPoles(Expression step) {
    const Graph& graph = *step.graph;
    return std::ranges::any_of(graph.partsOf(step.id), [&](NodeId id) {
        return graph[id].op == Op::Divide && graph[graph[id].second].followsOrbit();
    });
}

/// Whether a far point comes nearer, in whatever direction it is and whatever the seed is.
bool drawsFarPointsIn(Expression step, std::span<const Complex> parameters) {
    constexpr double far = 1e8;
    const Routine routine(*step.graph, step.id);
    Evaluator<double> values(*step.graph, parameters);
    for (int trial = 0; trial < 16; ++trial) {
        values[Op::Z] = values[Op::Previous] = std::polar(far, goldenAngle * trial);
        values[Op::C] = std::polar(std::exp2(trial % 8 - 3), 1.0 * trial);
        if (!(std::abs(values.run(routine)) < 0.999 * far)) {
            return false;
        }
    }
    return true;
}

}  // namespace

Ending Ending::of(const UntilClause& clause, Expression step, const Growth& growth) {
    Ending ending{.settles = clause.settles};
    std::optional<Expression> test;
    std::optional<Expression> escape;
    std::optional<Expression> arrival;
    std::vector<Inequality> escapes;
    for (const std::vector<Inequality>& alternative : clause.alternatives) {
        std::optional<Expression> truth;
        std::optional<Expression> level;
        for (const Inequality& inequality : alternative) {
            combine(truth, Op::Min, truthOf(inequality));
            combine(level, Op::Min, levelOf(inequality));
        }
        const bool arrives = std::ranges::any_of(alternative, isArrival);
        combine(test, Op::Max, truth.value());
        combine(arrives ? arrival : escape, Op::Max, level.value());
        if (!arrives) {
            escapes.insert(escapes.end(), alternative.begin(), alternative.end());
        }
    }
    ending.test = test.value_or(step.number(0)).id;
    ending.escapeLevel = idOf(escape);
    ending.arrivalLevel = idOf(arrival);
    ending.hasDetours = std::ranges::any_of(
        escapes, [](const Inequality& one) { return one.large.node().op == Op::Re; });
    if (escapes.size() == 1 && growth.degree > 1 && growth.exponentials.empty() &&
        escapes.front().large.id == step.input(Op::Z).then(Op::Abs).id &&
        escapes.front().small.asNumber() >= 2) {
        ending.radius = escapes.front().small.asNumber();
    }
    return ending;
}

UntilClause usualTestFor(const ParsedFormula& formula, const Growth& growth,
                         std::span<const Complex> parameters,
                         const std::function<bool()>& hasRoot) {
    const Expression step = formula.step;
    const Expression z = step.input(Op::Z);
    UntilClause clause{.settles = formula.callsNewton};
    for (const NodeId exponential : growth.exponentials) {
        clause.alternatives.push_back({overflowOf({step.graph, exponential})});
    }
    if (growth.degree > 1) {
        clause.alternatives.push_back({beyondRadius(z)});
        clause.settles = clause.settles || (hasPoles(step) && hasRoot());
    } else if (growth.exponentials.empty()) {
        clause.settles = true;
        // A pole throws points far out, and they may come back. One that escapes keeps going.
        if (!drawsFarPointsIn(step, parameters)) {
            const Expression previous = step.input(Op::Previous);
            clause.alternatives.push_back(
                {beyondRadius(previous), {previous.then(Op::Abs), z.then(Op::Abs)}});
        }
    }
    return clause;
}

}  // namespace juliascope
