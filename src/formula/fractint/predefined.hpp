#pragma once

#include "formula/fractint/arithmetic.hpp"
#include "formula/fractint/source.hpp"

namespace juliascope::fractint {

/// The values that variables have before a formula sets them. Those of the picture, such as `p1`
/// and `maxit`, become parameters when they are first read.
class Predefined {
public:
    Predefined(const Arithmetic& math, const Source& source,
               std::vector<FormulaParameter>& parameters)
        : math_(math), source_(source), parameters_(parameters) {}

    /// For the pixel at that place. An ordinary variable is 0.
    Expression valueOf(const std::string& name, Expression place);

    /// Whether each pixel gets a new value for it.
    static bool isOfPixel(std::string_view name);

    /// The value of `rand` that follows this one. Both parts are from 0 to 1.
    [[nodiscard]] Expression nextRandom(Expression random) const;

private:
    Expression parameter(const std::string& name, const Point& usual);
    Expression pixelAt(Expression place);
    [[nodiscard]] Expression mirrored(Expression place, Op part, const Decimal& reach) const;
    [[nodiscard]] Expression fractionOf(Expression value) const;

    const Arithmetic& math_;
    const Source& source_;
    std::vector<FormulaParameter>& parameters_;
};

}  // namespace juliascope::fractint
