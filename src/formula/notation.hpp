#pragma once

#include "formula/scanner.hpp"

namespace juliascope {

/// Rewrites the tokens of a formula as books print it, so that only z, prev and c are left for the
/// parser. It drops a start such as "f(z) =" or "z →", and reads z_{n-1} as prev. If there is no z,
/// the variable is the one that such a start names, or else Z. Throws FormulaError.
std::vector<FormulaToken> inPlainNotation(std::string_view text, std::vector<FormulaToken> tokens);

}  // namespace juliascope
