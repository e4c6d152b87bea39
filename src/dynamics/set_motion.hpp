#pragma once

#include <optional>

#include "formula/family.hpp"

namespace juliascope {

/// How a point of a Julia set moves with the seed.
struct SetMotion {
    Complex from;
    Complex to;

    /// Of the point nearest `z`, for an analytic formula and two seeds that are near. Empty if none
    /// is found.
    static std::optional<SetMotion> near(const Family& family, Complex z, Complex fromSeed,
                                         Complex toSeed);
};

}  // namespace juliascope
