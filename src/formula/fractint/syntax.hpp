#pragma once

#include <set>
#include <string>
#include <vector>

#include "formula/formula_error.hpp"
#include "numbers/point.hpp"

namespace juliascope::fractint {

constexpr int deepestNesting = 200;  ///< Of brackets, and of conditions with their `elseif`s.

/// One move of a stack machine.
struct Instruction {
    enum class Kind { Number, Load, Call, Negate, Norm, Binary };

    Kind kind = Kind::Number;
    std::string name;  ///< Of the variable, the function or the binary operator.
    Point number;
};

/// It works out a value. Then it stores that, or else chooses between two lists of statements.
struct Statement {
    std::vector<Instruction> code;
    std::vector<std::string> targets;
    std::vector<Statement> ifTrue;
    std::vector<Statement> ifFalse;  ///< An `elseif` is a condition in here.
};

struct Syntax {
    std::vector<Statement> init;
    std::vector<Statement> loop;
    std::set<std::string> read;  ///< The names of variables and of functions.
    std::set<std::string> setInInit;
    std::set<std::string> setInLoop;

    /// Of the `body` of a formula's text. Throws FormulaError.
    static Syntax of(std::string_view text, TextSpan body);
};

}  // namespace juliascope::fractint
