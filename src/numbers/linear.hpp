#pragma once

#include "numbers/float_exp.hpp"

namespace juliascope {

/// Any linear map of the plane: d -> straight d + mirrored conj(d). The derivative of an analytic
/// function has no mirrored part, and costs little more than its one number.
struct Linear {
    FloatExp straight{1.0};
    FloatExp mirrored;

    /// The one that takes 1 and i to these.
    static Linear taking(const FloatExp& right, const FloatExp& up) {
        const FloatExp turned = up * FloatExp(FloatExp::Mantissa(0, 1));
        return {(right - turned) * FloatExp(0.5), (right + turned) * FloatExp(0.5)};
    }

    FloatExp operator()(const FloatExp& d) const {
        return mirrored.isZero() ? straight * d : straight * d + mirrored * conj(d);
    }

    [[nodiscard]] bool isZero() const { return straight.isZero() && mirrored.isZero(); }

    /// The part that stretches more, which is at least half of what the map can.
    [[nodiscard]] const FloatExp& larger() const {
        return mirrored.isZero() || straight.log2() >= mirrored.log2() ? straight : mirrored;
    }
    [[nodiscard]] double log2() const { return larger().log2(); }

    [[nodiscard]] long exponent() const {
        return std::max(straight.exponent(), mirrored.exponent());
    }

    /// No offset grows by more than this, and none by less than that.
    [[nodiscard]] double log2MostStretch() const {
        return mirrored.isZero() ? straight.log2() : log2OfSum(straight.log2(), mirrored.log2());
    }
    [[nodiscard]] double log2LeastStretch() const {
        const double share = std::exp2(-std::abs(straight.log2() - mirrored.log2()));
        return log2() + std::log2(std::max(1 - share, 0x1p-12));
    }

    /// `second` after `first`.
    friend Linear operator*(const Linear& second, const Linear& first) {
        if (second.mirrored.isZero() && first.mirrored.isZero()) {
            return {second.straight * first.straight};
        }
        return {second.straight * first.straight + second.mirrored * conj(first.mirrored),
                second.straight * first.mirrored + second.mirrored * conj(first.straight)};
    }
    friend Linear operator+(const Linear& a, const Linear& b) {
        return {a.straight + b.straight,
                b.mirrored.isZero() ? a.mirrored : a.mirrored + b.mirrored};
    }
};

}  // namespace juliascope
