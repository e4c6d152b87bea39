#pragma once

#include <string>
#include <vector>

#include "formula/formula_error.hpp"
#include "numbers/point.hpp"

namespace juliascope::fractint {

struct Token {
    enum class Kind { Name, Number, Sign, End };

    Kind kind = Kind::End;
    std::string text;  ///< In lower case. The end of a line is the sign ",".
    Point number;
    TextSpan place;

    [[nodiscard]] bool is(std::string_view sign) const {
        return kind == Kind::Sign && text == sign;
    }
};

/// Those of the `body` of a formula's text, with an End last. Throws FormulaError.
std::vector<Token> tokensOf(std::string_view text, TextSpan body);

}  // namespace juliascope::fractint
