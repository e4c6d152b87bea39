#include "formula/fractint/machine.hpp"

#include <algorithm>
#include <utility>

namespace juliascope::fractint {
namespace {

/// Whether it may be exactly 0 on a whole area of the picture.
bool hasFlats(Expression value) {
    const Graph& graph = *value.graph;
    return std::ranges::any_of(graph.partsOf(value.id), [&](NodeId id) {
        constexpr std::array flat{Op::Variable, Op::Floor, Op::Less, Op::LessOrEqual};
        return !graph[id].isUniform() && std::ranges::count(flat, graph[id].op) > 0;
    });
}

}  // namespace

void Machine::set(const std::string& name, Expression value) {
    if (name != pinned_) {
        values_.insert_or_assign(name, value);
    }
}

Expression Machine::read(const std::string& name) {
    const auto found = values_.find(name);
    return found != values_.end() ? found->second : before_(name);
}

void Machine::run(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) {
        const Expression value = evaluate(statement.code);
        set(lastValue, value);
        for (const std::string& target : statement.targets) {
            set(target, value);
        }
        if (!statement.ifTrue.empty() || !statement.ifFalse.empty()) {
            branch(statement, value);
        }
    }
}

void Machine::branch(const Statement& statement, Expression condition) {
    const Values before = values_;
    run(statement.ifTrue);
    const Values ifTrue = std::exchange(values_, before);
    run(statement.ifFalse);
    Values merged = ifTrue;
    merged.insert(values_.begin(), values_.end());
    for (auto& [name, value] : merged) {
        value = math_.select(condition, ifTrue.contains(name) ? value : before_(name), read(name));
    }
    values_ = std::move(merged);
}

Expression Machine::evaluate(const std::vector<Instruction>& code) {
    using enum Instruction::Kind;
    std::vector<Expression> stack;
    // An operator that goes too early finds nothing there. No later one reads its result.
    const auto pop = [&] {
        const Expression top = stack.empty() ? math_.number(0) : stack.back();
        stack.resize(std::max<std::size_t>(stack.size(), 1) - 1);
        return top;
    };
    for (const auto& [kind, name, number] : code) {
        switch (kind) {
            case Number: stack.push_back(math_.number(number)); break;
            case Load: stack.push_back(read(name)); break;
            case Call: stack.push_back(call(name, pop())); break;
            case Negate: stack.push_back(math_.apply(Op::Negate, pop())); break;
            case Norm: stack.push_back(math_.apply(Op::Norm, pop())); break;
            case Binary: {
                const Expression second = pop();
                const Expression first = pop();
                if (name == "/") {
                    noteDivisor(second);
                }
                stack.push_back(math_.binary(name, first, second));
            }
        }
    }
    return pop();
}

Expression Machine::call(const std::string& name, Expression argument) {
    if (name == "srand") {
        return read("rand");
    }
    const std::optional<std::size_t> choice = chosenFunction(name);
    const Function& function = *findFunction(choice ? source_.functions.at(*choice) : name);
    if (function.name == "sqr") {
        set("lastsqr", math_.apply(Op::Norm, argument));
    } else if (function.name == "recip") {
        noteDivisor(argument);
    }
    return function.apply(math_, argument);
}

/// Any other divisor is 0 only at single points, where the quotient's NaN does as well.
void Machine::noteDivisor(Expression divisor) {
    if (math_.stopsAtPoles() && hasFlats(divisor)) {
        const Expression isZero = math_.binary("<=", divisor.then(Op::Norm), math_.number(0));
        const Expression earlier = read(metPole);
        set(metPole, earlier.asNumber() == 0 ? isZero : isZero.then(Op::Max, earlier));
    }
}

}  // namespace juliascope::fractint
