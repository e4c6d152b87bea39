#pragma once

#include <optional>
#include <string_view>

#include "formula/expression.hpp"
#include "numbers/point.hpp"

namespace juliascope::fractint {

/// How closely a graph follows Fractint.
enum class Fidelity {
    Literal,  ///< With the signs of zeros, and with its own values at 0.
    /// Without those, where they differ between pixels. They show only on lines of no width, and a
    /// deep view has no rule for them.
    Smooth,
};

/// Writes Fractint's operations in those of a graph.
class Arithmetic {
public:
    Arithmetic(Graph& graph, Fidelity fidelity, int release)
        : graph_(&graph), fidelity_(fidelity), release_(release) {}

    [[nodiscard]] Expression number(const Point& value) const;
    [[nodiscard]] Expression number(Complex value) const { return number(Point::of(value)); }
    [[nodiscard]] Expression leaf(Op op, int detail = 0) const {
        return {graph_, graph_->add(op, 0, 0, detail)};
    }

    [[nodiscard]] Expression apply(Op op, Expression a) const { return apply(op, a, leaf(Op::Z)); }
    [[nodiscard]] Expression apply(Op op, Expression a, Expression b) const;
    /// Any of the binary operators, by its sign.
    [[nodiscard]] Expression binary(std::string_view sign, Expression a, Expression b) const;
    /// The first if the real part of `condition` is not 0.
    [[nodiscard]] Expression select(Expression condition, Expression first,
                                    Expression second) const;

    /// From two real numbers.
    [[nodiscard]] Expression pair(Expression x, Expression y) const;
    [[nodiscard]] Expression eachPart(Op op, Expression a) const;
    [[nodiscard]] Expression quotient(Expression a, Expression b) const;
    [[nodiscard]] Expression log(Expression a) const;
    [[nodiscard]] Expression sqrt(Expression a) const;

    /// Whether a function of it keeps Fractint's accidents.
    [[nodiscard]] bool isLiteral(Expression a) const {
        return fidelity_ == Fidelity::Literal || a.node().isUniform();
    }
    /// Whether a division by 0 ends an orbit.
    [[nodiscard]] bool stopsAtPoles() const { return release_ > 1920; }

private:
    [[nodiscard]] Expression power(Expression base, Expression exponent) const;
    [[nodiscard]] Expression onSideOfZero(Op op, Expression a) const;
    [[nodiscard]] Expression compared(Op op, Expression a, Expression b) const;
    [[nodiscard]] Expression truthOf(Expression a) const;

    Graph* graph_;
    Fidelity fidelity_;
    int release_;
};

struct Function {
    std::string_view name;
    Expression (*apply)(const Arithmetic& math, Expression argument);
    bool isInLanguage = true;  ///< If not, only `function=` can name it.
};

/// Null if there is none of that name.
const Function* findFunction(std::string_view name);
/// All that `function=` can name.
std::vector<std::string_view> functionNames();
/// 0 for fn1, and so on up to fn4.
std::optional<std::size_t> chosenFunction(std::string_view name);

/// Whether it is 1 or 0, as a comparison is.
bool isTruth(Expression value);

}  // namespace juliascope::fractint
