#pragma once

#include "formula/parameters.hpp"

namespace juliascope {

class Definition;

/// A part of a plane, at the depth of whole sets.
struct Extent {
    Complex center;
    double span = 0;  ///< Its height.
};

/// A scene that shows a formula off. It is found by trying seeds on small grids, and is the same
/// on every run.
struct FirstLook {
    ParameterValues parameters;
    Complex seed;
    Extent julia;
    Extent seeds;          ///< All that is worth seeing of its parameter plane.
    double intricacy = 0;  ///< Of that Julia set.

    static FirstLook of(const Definition& formula);
};

/// How much there is to see in that part of a Julia set: 0 if it is blank or all noise, and about
/// 0.3 for lace.
double intricacyOf(const Definition& formula, const ParameterValues& parameters, Complex seed,
                   const Extent& view);

}  // namespace juliascope
