#pragma once

#include "formula/power.hpp"
#include "numbers/big.hpp"

namespace juliascope {

/// log2 of a radius that is as good as 0.
constexpr double noRadius = -1e9;

/// Follows an orbit of a power in full precision, with a bound on the size of a small disc that
/// travels with it. Rounding matters only on the scale of that disc, so precision follows it: an
/// orbit gets cheaper as the disc grows.
class OrbitWalker {
public:
    /// With `log2SeedRadius`, the disc holds the orbits of all seeds that near as well.
    OrbitWalker(Power power, const Point& seed, const Point& start, double log2Radius,
                double log2SeedRadius = noRadius);
    OrbitWalker(Power power, BigComplex seed, BigComplex start, double log2Radius,
                double log2SeedRadius = noRadius);

    void step();

    [[nodiscard]] const BigComplex& exact() const { return z_; }
    [[nodiscard]] const FloatExp& point() const { return rounded_; }
    [[nodiscard]] double log2Radius() const { return log2Radius_; }
    [[nodiscard]] bool hasEscaped() const;

    /// Of the next step.
    [[nodiscard]] Linear derivative() const;

private:
    void raise();

    Power power_;
    long mostBits_;
    BigComplex seed_;
    BigComplex z_;
    BigComplex factors_;  // Room for x + y and x - y.
    FloatExp rounded_;
    double log2Radius_;
    double log2SeedRadius_;
};

/// The bits that tell the points of a disc of this radius apart, with plenty to spare.
long bitsForRadius(double log2Radius);

/// A step takes a disc of radius s about z into one of radius (|z| + s)^n - |z|^n. In and out are
/// log2.
double radiusAfterStep(Power power, double log2Radius, double log2Magnitude,
                       double log2SeedRadius = noRadius);

}  // namespace juliascope
