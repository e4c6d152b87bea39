#pragma once

#include <optional>

#include "dynamics/formula_walker.hpp"

namespace juliascope {

/// Finds that an orbit of any formula has come to an attracting cycle, at whatever scale. It uses
/// Kantorovich's test: the steps since a landmark must contract, and bring the orbit back to well
/// within the distance at which they bend.
class AttractionWatch {
public:
    /// A disc about the orbit's latest point, which no orbit leaves for good.
    struct Capture {
        double log2Radius = 0;
        int period = 0;         ///< Or a multiple of it.
        bool isCoarse = false;  ///< Plain floats would find that cycle too.
    };

    /// Call it at each point. `bounds` are any of the next step's.
    std::optional<Capture> look(const FormulaWalker& walker, const StepBounds& bounds);

private:
    [[nodiscard]] std::optional<Capture> captureAt(const FormulaWalker& walker) const;
    [[nodiscard]] double log2Multiplier() const;

    long steps_ = 0;
    long landmarkSteps_ = 0;
    long nextLandmark_ = 0;
    BigComplex landmark_;
    BigComplex beforeLandmark_;
    double log2LandmarkSlope_ = 0;
    bool remembers_ = false;
    // How the latest point moves with the landmark, and with the point before that.
    Tangent byLandmark_;
    Tangent byEarlier_;
    double log2Curvature_ = noRadius;  // The second derivative over the first, of those steps.
};

}  // namespace juliascope
