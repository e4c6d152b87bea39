#pragma once

#include "render/deep/reference.hpp"

namespace juliascope {

/// How the host may approximate the first steps, for a colouring.
enum class Approximation {
    None,    ///< It looks at every point of an orbit, or a power has a fold.
    Early,   ///< It looks at the points where a view is no longer tiny.
    Series,  ///< It looks at the end, and at the derivative.
};

/// The points that a series is for.
struct SeriesDomain {
    double log2Radius = 0;  ///< They are within this of the reference.
    int log2Unit = 0;       ///< Of the offsets that the kernel puts into the series.
    double log2Pixel = 0;   ///< The finest that they must be told apart by.
};

/// The series approximation. It covers the steps that all those points take alike: none of them
/// ends or leaves the orbit, and one short series gives all their offsets.
kernel::SeriesApproximation approximateSeries(const Reference& reference,
                                              const SeriesDomain& domain,
                                              Approximation approximation);

}  // namespace juliascope
