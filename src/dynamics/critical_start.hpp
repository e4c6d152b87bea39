#pragma once

#include "formula/family.hpp"
#include "numbers/float_exp.hpp"

namespace juliascope {

/// Where the parameter plane of an analytic formula starts a seed's orbit. The first step takes a
/// small offset r from there to factor r^order.
struct CriticalStart {
    Point point;
    double order = 2;  ///< It is 1 if the start is no critical point.
    FloatExp factor{1.0};

    /// The point is right to well within 2^log2Radius.
    static CriticalStart of(const Family& family, const Point& seed, double log2Radius);

    [[nodiscard]] FloatExp imageOf(const FloatExp& offset) const {
        return factor * FloatExp::fromPolar(order * offset.log2(), order * offset.angle());
    }
    /// The principal one.
    [[nodiscard]] FloatExp preimageOf(const FloatExp& image) const {
        const FloatExp power = image / factor;
        return FloatExp::fromPolar(power.log2() / order, power.angle() / order);
    }
};

}  // namespace juliascope
