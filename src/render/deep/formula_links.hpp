#pragma once

#include "render/deep/formula_records.hpp"

namespace juliascope {

/// Finds where pixels must leave a reference orbit of a formula for another, and lists the orbits
/// that are then wanted. A pixel that comes near a critical point goes on from that point's orbit.
/// One that crosses a cut goes on from the orbit of a point on the other side.
class FormulaLinks {
public:
    /// Where an orbit starts.
    struct Source {
        FormulaWalker::Origin origin;
        double log2Radius = 0;  ///< The smallest offset that it serves,
        /// and the largest. Pixels come to a critical point at any offset.
        double log2Farthest = endlessRadius;
        /// Only pixels of a view that has nearly grown come to it.
        bool isMinor = false;
    };

    /// The view's orbit is the first, and has no source here. It starts with that radius.
    FormulaLinks(const Recipe& recipe, BigComplex seed, double log2Radius);

    [[nodiscard]] int orbitCount() const { return static_cast<int>(sources_.size()) + 1; }
    [[nodiscard]] Source sourceOf(int orbit) const { return sources_.at(orbit - 1); }
    /// Whether pixels come to a critical point of a higher order than a square's.
    [[nodiscard]] bool meetsFlatterPoint() const { return meetsFlatterPoint_; }

    /// The view's orbit starts at a critical point, where the walker is.
    void noteOwnStart(const FormulaWalker& walker);

    // From the walker's point, for pixels that may be up to 2^log2Farthest from it.
    std::optional<Link> toCriticalPoint(const FormulaWalker& walker, double log2Farthest);
    std::optional<Link> acrossCut(const FormulaWalker& walker, double log2Farthest);

private:
    struct CriticalPoint {
        BigComplex point;
        std::optional<int> orbit;  ///< Empty until some pixel may need it.
    };

    [[nodiscard]] bool hasRoom() const;
    CriticalPoint* knownWithin(const BigComplex& z, double log2Distance);
    CriticalPoint* criticalPointNear(const FormulaWalker& walker, double log2Distance);

    const Recipe& recipe_;
    BigComplex seed_;
    double log2Radius_;
    std::vector<Source> sources_;
    std::vector<CriticalPoint> criticalPoints_;
    int failedSearches_ = 0;
    bool meetsFlatterPoint_ = false;
};

}  // namespace juliascope
