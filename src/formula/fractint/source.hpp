#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include "formula/formula_error.hpp"
#include "formula/parameters.hpp"

namespace juliascope::fractint {

/// A formula's text starts with this, as it does in a `.par` file.
constexpr std::string_view prefix = "frm:";
constexpr std::size_t longestSource = 64'000;  ///< In bytes, with its comments.
constexpr int newestRelease = 2004;

bool isSource(std::string_view text);

/// Fractint copies pixels across an axis if it is told that the picture is symmetric.
struct Mirrors {
    /// The points with an imaginary part between 0 and this are copied from across the real axis.
    Decimal xAxis;
    Decimal yAxis;            ///< The same for the real part and the imaginary axis.
    bool isHalfTurn = false;  ///< The first kind of copy goes through the origin.
};

/// The plane is turned inside out at a circle.
struct Inversion {
    Decimal radiusSquared;
    Point center;
};

/// The head of `frm:Name(SYMMETRY)[key=value ...] { body }`, with all that the body's meaning
/// depends on. docs/fractint.md lists the keys.
struct Source {
    std::string name;
    std::string symmetry;                     ///< In lower case. Only an importer acts on it.
    std::map<std::string, std::string> keys;  ///< All in lower case.
    TextSpan body;

    std::array<std::string, 4> functions{"sin", "sqr", "sinh", "cosh"};
    ParameterValues usual;
    bool isMandelbrot = true;
    int release = newestRelease;
    int uncountedSteps = 0;  ///< Some of Fractint's own types leave the first out of their counts.
    std::optional<Inversion> inversion;
    Mirrors mirrors;

    /// Throws FormulaError.
    static Source of(std::string_view text);
};

/// The formula's text with another function for fn1, if the index is 0, and so on.
std::string withFunction(std::string_view text, std::size_t index, std::string_view function);

/// From the value of a `reset` key: 1960 is Fractint 19.6.
int releaseOf(std::string_view word);

}  // namespace juliascope::fractint
