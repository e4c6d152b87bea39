#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formula/expression.hpp"
#include "formula/formula_error.hpp"

namespace juliascope {

constexpr std::size_t longestFormula = 2000;  ///< In bytes.
constexpr int deepestNesting = 40;
constexpr std::size_t maxParameters = 8;

struct Inequality {
    Expression small;
    Expression large;
    bool orEqual = false;
};

/// What follows `until`.
struct UntilClause {
    /// It holds if all the inequalities of any one alternative do,
    std::vector<std::vector<Inequality>> alternatives;
    bool settles = false;  ///< or once the orbit has come to a cycle.
};

/// What follows `from`.
struct FromClause {
    Expression point;
    bool isGuess = false;  ///< Orbits start at the critical point that is near it.
};

/// STEP [from [near] START] [until TEST], as it is written.
struct ParsedFormula {
    Expression step;
    std::optional<FromClause> from;
    std::optional<UntilClause> until;
    /// Where the `from` clause is, or would go.
    TextSpan fromPlace;
    bool callsNewton = false;
};

/// Adds the formula to `graph`, and its new letters to `parameters`. Throws FormulaError.
ParsedFormula parseFormula(std::string_view text, Graph& graph,
                           std::vector<std::string>& parameters);

/// The same for a text that is only what follows `from`, in plain notation.
FromClause parseStart(std::string_view text, Graph& graph, std::vector<std::string>& parameters);

}  // namespace juliascope
