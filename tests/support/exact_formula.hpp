#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "numbers/big.hpp"

namespace juliascope {

/// A formula's text together with its meaning in GNU MPC, which owes nothing to the compiler.
struct ExactFormula {
    /// z, prev and c.
    using Inputs = std::array<Complex, 3>;
    /// Empty if some part is huge, tiny or on a cut, where float would mean little.
    using Meaning = std::function<std::optional<BigComplex>(const std::array<BigComplex, 3>&)>;

    /// The value of the parameter p.
    static constexpr Complex parameter{0.4, -0.7};

    std::string text;
    Meaning meaning;

    /// One for each function and each sign.
    static std::vector<ExactFormula> everyOperation();
    /// From `chance()`. It uses z.
    static ExactFormula random(int depth);

    struct Answer {
        Complex value;
        Complex change;  ///< To first order, for the offsets.
    };
    [[nodiscard]] std::optional<Answer> at(const Inputs& inputs, const Inputs& offsets) const;
};

}  // namespace juliascope
