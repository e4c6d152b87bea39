#pragma once

#include <memory>
#include <vector>

#include "dynamics/power_walker.hpp"
#include "dynamics/taylor_model.hpp"

namespace juliascope {

/// A square of seeds of z² + c, at any depth. It is held as an offset from an exact anchor, whose
/// orbit it shares with its neighbours.
class SeedSquare {
public:
    /// Half its side, in radii of the disc that a `SquareOrbit` covers.
    static constexpr double halfSide = 2.0 / 3;

    SeedSquare(const Point& middle, double log2HalfSide);

    [[nodiscard]] std::array<SeedSquare, 4> quarters() const;

    [[nodiscard]] const FloatExp& radius() const { return radius_; }
    // A `place` is in radii from the middle.
    [[nodiscard]] Point seedAt(Complex place) const;
    /// From the middle of the first square, of which this is a part.
    [[nodiscard]] FloatExp offsetAt(Complex place) const;

private:
    friend class SquareOrbit;
    class Anchor;

    std::shared_ptr<Anchor> anchor_;
    FloatExp fromAnchor_;
    FloatExp fromFirst_;
    FloatExp radius_;
};

/// Encloses the orbits of 0 for all seeds of a square. That of its middle is a perturbation of the
/// anchor's. It starts at step 0.
class SquareOrbit {
public:
    explicit SquareOrbit(const SeedSquare& square) : square_(square) {}

    void step();

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] const TaylorModel& points() const { return points_; }
    /// Bounds the derivative by the first point.
    [[nodiscard]] double log2Steepest() const { return log2Steepest_; }
    [[nodiscard]] bool allEscape() const;
    [[nodiscard]] bool allAreAttracted() const;

private:
    const SeedSquare& square_;
    TaylorModel points_;
    int count_ = 0;
    std::size_t anchorStep_ = 0;
    FloatExp perturbation_;
    double log2Steepest_ = 0;
};

}  // namespace juliascope
