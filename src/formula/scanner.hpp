#pragma once

#include <vector>

#include "formula/formula_error.hpp"
#include "formula/functions.hpp"

namespace juliascope {

struct FormulaToken {
    enum class Kind {
        Number,
        Name,  ///< One letter, `pi` or `prev`.
        Function,
        Keyword,
        Symbol,
        Subscript,  ///< Such as the "n-1" of z_{n-1}.
        End,
    };

    Kind kind = Kind::End;
    std::string text;  ///< In its plain spelling, so that "**" is "^" and "SIN" is "sin".
    TextSpan place;
    const NamedFunction* function = nullptr;
};

/// The last is an `End`. A word such as "csinz" is split into its names, and "z²" gives the same as
/// "z^(2)". Throws FormulaError.
std::vector<FormulaToken> scanFormula(std::string_view text);

}  // namespace juliascope
