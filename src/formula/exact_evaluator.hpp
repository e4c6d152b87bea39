#pragma once

#include <span>
#include <vector>

#include "formula/family.hpp"
#include "numbers/big.hpp"

namespace juliascope {

/// A number with a larger exponent than this has overflowed, and ends its orbit.
constexpr long overflowExponent = 1 << 19;

/// Works out the nodes of an offset form to any precision.
class ExactEvaluator {
public:
    /// The family must have an offset form. The seed should have all the bits that may be asked
    /// for.
    ExactEvaluator(Family family, bool seedVaries, BigComplex seed);

    void run(const OffsetRoutine& routine, const BigComplex& z, const BigComplex& previous,
             long bits);

    [[nodiscard]] const OffsetForm& form() const { return *form_; }
    /// An input, a constant, or a node of the routine that ran last.
    [[nodiscard]] const BigComplex& at(NodeId id) const { return values_[id]; }
    /// The same, for all nodes.
    [[nodiscard]] std::span<const FloatExp> rounded() const { return rounded_; }

private:
    void workOutConstants(long bits);
    void workOut(NodeId id, long bits);
    void set(Op input, const BigComplex& value, long bits);

    Family family_;
    const OffsetForm* form_;
    BigComplex seed_;
    long constantBits_ = 0;
    std::vector<BigComplex> values_;
    std::vector<FloatExp> rounded_;
    BigComplex spare_;
};

}  // namespace juliascope
