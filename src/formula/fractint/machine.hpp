#pragma once

#include <functional>
#include <map>

#include "formula/fractint/arithmetic.hpp"
#include "formula/fractint/source.hpp"
#include "formula/fractint/syntax.hpp"

namespace juliascope::fractint {

/// Runs statements once for all pixels: each value is a node of a graph. It takes both branches of
/// a condition, and then selects between their values.
class Machine {
public:
    // No variable of a formula can have these names.
    /// The value that was worked out last. The orbit ends if its real part is 0.
    static constexpr const char* lastValue = "#last";
    /// 1 after a division by 0, which also ends the orbit.
    static constexpr const char* metPole = "#pole";

    /// `before` gives what a variable holds until a statement sets it.
    Machine(const Arithmetic& math, const Source& source,
            std::function<Expression(const std::string&)> before)
        : math_(math), source_(source), before_(std::move(before)) {}

    /// From now on, statements leave that variable as it is.
    void pin(const std::string& name) { pinned_ = name; }
    void set(const std::string& name, Expression value);
    Expression read(const std::string& name);

    void run(const std::vector<Statement>& statements);

private:
    using Values = std::map<std::string, Expression>;

    void branch(const Statement& statement, Expression condition);
    Expression evaluate(const std::vector<Instruction>& code);
    Expression call(const std::string& name, Expression argument);
    void noteDivisor(Expression divisor);

    const Arithmetic& math_;
    const Source& source_;
    std::function<Expression(const std::string&)> before_;
    Values values_;
    std::string pinned_;
};

}  // namespace juliascope::fractint
