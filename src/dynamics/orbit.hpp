#pragma once

#include "numbers/big.hpp"

namespace juliascope {

/// Follows an orbit of z² + c in full precision, with a bound on the size of a small disc that
/// travels with it. Rounding matters only on the scale of that disc, so precision follows it: an
/// orbit gets cheaper as the disc grows.
class OrbitWalker {
public:
    OrbitWalker(const Point& seed, const Point& start, double log2Radius);

    void step();

    [[nodiscard]] const BigComplex& exact() const { return z_; }
    [[nodiscard]] const Scaled& point() const { return rounded_; }
    [[nodiscard]] double log2Radius() const { return log2Radius_; }
    [[nodiscard]] bool hasEscaped() const;

private:
    long mostBits_;
    BigComplex seed_;
    BigComplex z_;
    BigReal square_;
    Scaled rounded_;
    double log2Radius_;
};

/// The bits that an orbit needs for a disc of this radius. Passing close to 0 squares the radius,
/// so they are twice those of the radius itself.
long bitsForRadius(double log2Radius);

/// A step takes a disc of radius s about z into one of radius s (2|z| + s). In and out are log2.
double radiusAfterStep(double log2Radius, double log2Magnitude);

}  // namespace juliascope
