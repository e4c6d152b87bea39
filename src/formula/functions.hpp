#pragma once

#include <span>

#include "formula/expression.hpp"

namespace juliascope {

/// A function that a formula's text may call.
struct NamedFunction {
    std::string_view names;  ///< Its spellings, in lower case and parted by blanks.
    /// Throws InputError if it cannot take that argument.
    Expression (*apply)(Expression argument);
};

std::span<const NamedFunction> namedFunctions();

/// On the principal branch. A small whole exponent is multiplied out, so it has no cut.
Expression raised(Expression base, Expression exponent);

}  // namespace juliascope
