#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "base/spin_team.hpp"
#include "numbers/big.hpp"

namespace juliascope {

/// z -> z² + c in fixed point, on GMP's limbs. It is most of the host's work in a deep view. With
/// few bits, MPFR would spend more time on its exponents and its rounding than on the products.
/// With many, threads share the three squares that a step needs, each in two pieces.
class FixedPointOrbit {
public:
    /// No step may start from a point or a seed with a larger exponent.
    static constexpr long largestExponent = 24;

    FixedPointOrbit(const BigComplex& seed, const BigComplex& z, long mostBits);

    /// To that many bits after the point, up to the most.
    void step(long bits);

    [[nodiscard]] FloatExp rounded() const;
    [[nodiscard]] BigComplex exact() const;

private:
    /// The highest is the whole part. Only the `used_` highest have a meaning.
    using Limbs = std::vector<mp_limb_t>;

    struct Part {
        Limbs size;
        bool isNegative = false;
    };

    [[nodiscard]] Part partOf(mpfr_srcptr number) const;
    [[nodiscard]] std::span<mp_limb_t> usedOf(Limbs& limbs) const;
    [[nodiscard]] std::span<const mp_limb_t> usedOf(const Limbs& limbs) const;
    [[nodiscard]] std::span<const mp_limb_t> factorOf(int square) const;
    void squareAll();
    void multiplyPiece(int piece);
    /// Sets `part` to a number in two's complement, plus that part of the seed.
    void finish(Part& part, const mp_limb_t* value, const Part& ofSeed);

    mp_size_t room_;
    mp_size_t used_;
    Part seedX_;
    Part seedY_;
    Part x_;
    Part y_;
    Limbs sum_;                     // |x| + |y|
    std::array<Limbs, 3> squares_;  // Of x, y and that sum.
    std::array<Limbs, 3> crossTerms_;
    int longSteps_ = 0;
    std::optional<SpinTeam> team_;
};

}  // namespace juliascope
