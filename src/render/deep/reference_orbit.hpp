#pragma once

#include <stop_token>
#include <vector>

#include "dynamics/cycle.hpp"
#include "kernels/params.h"
#include "numbers/scaled.hpp"

namespace juliascope {

/// One orbit in full precision, rounded into the tables that kernels/iterate_deep.cl reads.
struct ReferenceOrbit {
    /// Bounds the memory of an orbit that never escapes, at 72 bytes a point.
    static constexpr int maxSteps = 1 << 20;

    /// Where an orbit may end, which no skip may pass.
    struct Bounds {
        Disc trap;
        double bailout = 0;

        /// Whether every point within `reach` of `z` goes on.
        [[nodiscard]] bool passes(Complex z, double reach) const;
    };

    std::vector<Scaled> points;
    std::vector<kernel::Skip> skips;  ///< Two for each point.
    Bounds bounds;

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

    /// `length` is a power of two, and divides `index`.
    [[nodiscard]] const kernel::Skip& skip(int index, int length) const {
        return skips[2 * index + length - 1];
    }

    /// The steps until a disc of this radius about the start is as large as the whole set.
    [[nodiscard]] int stepsToGrow(double log2Radius) const;
};

/// Interior shading times an orbit's entry into a disc small enough to be mapped almost linearly.
constexpr double shadingDiscRadius = 0.002;

/// `value` as a float, and what that leaves over.
std::pair<kernel::Pair, kernel::Pair> splitIntoFloats(Complex value);

}  // namespace juliascope
