#pragma once

#include <stop_token>
#include <vector>

#include "dynamics/cycle.hpp"
#include "kernels/params.h"

namespace juliascope {

/// One orbit in full precision, rounded into the tables that kernels/iterate_deep.cl reads.
struct ReferenceOrbit {
    /// Bounds the memory of an orbit that never escapes, at 52 bytes a point.
    static constexpr int maxSteps = 1 << 20;

    std::vector<kernel::OrbitPoint> points;
    std::vector<kernel::Skip> skips;  ///< Two for each point.
    std::vector<float> log2Magnitudes;

    /// No pixel can need more of it: it escaped, was trapped, or has magnified the smallest offset
    /// that it serves to the size of the whole set.
    bool complete = false;

    struct Recipe {
        Point seed;
        Point start;
        int depth = 0;  ///< It serves offsets down to 2^-depth.
        int steps = 0;
        double bailout = escapeRadius * escapeRadius;  ///< No skip passes a |z|² this large.

        bool operator==(const Recipe&) const = default;
    };

    static ReferenceOrbit compute(const Recipe& recipe, const std::stop_token& stop);

    [[nodiscard]] int steps() const { return static_cast<int>(points.size()) - 1; }

    /// The steps until a disc of this radius about the start is as large as the whole set.
    [[nodiscard]] int stepsToGrow(double log2Radius) const;
};

/// Interior shading times an orbit's entry into a disc small enough to be mapped almost linearly.
constexpr double shadingDiscRadius = 0.002;

/// `value` as a float, and what that leaves over.
std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(Complex value);

}  // namespace juliascope
