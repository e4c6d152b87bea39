#pragma once

#include "dynamics/fixed_point_orbit.hpp"
#include "dynamics/orbit_walker.hpp"

namespace juliascope {

/// The tuned walker of a power.
class PowerWalker final : public OrbitWalker {
public:
    PowerWalker(Power power, const Point& seed, const Point& start, double log2Radius,
                double log2SeedRadius = noRadius);
    PowerWalker(Power power, BigComplex seed, BigComplex start, double log2Radius,
                double log2SeedRadius = noRadius);

    [[nodiscard]] std::unique_ptr<OrbitWalker> beside(const FloatExp& offset,
                                                      const FloatExp& previousOffset,
                                                      const FloatExp& seedOffset,
                                                      double log2Radius) const override;
    void step() override;

    [[nodiscard]] const BigComplex& exact() const override;
    [[nodiscard]] FloatExp point() const override { return rounded_; }
    [[nodiscard]] double log2Size() const { return log2Size_; }
    [[nodiscard]] double log2Radius() const override { return log2Radius_; }
    [[nodiscard]] bool hasEnded() const override;

    [[nodiscard]] Derivatives derivatives() const override;
    [[nodiscard]] double log2LinearRadius() const override;
    [[nodiscard]] FloatExp extentAfterStep(const FloatExp& extent) const override;

private:
    void raise();

    Power power_;
    long mostBits_;
    BigComplex seed_;
    std::unique_ptr<FixedPointOrbit>
        quadratic_;  // It takes the steps of z² + c, until they are huge.
    mutable BigComplex z_;
    mutable bool zIsBehind_ = false;
    BigComplex factors_;  // Room for x + y and x - y.
    FloatExp rounded_;
    double log2Size_;
    double log2Radius_;
    double log2SeedRadius_;
};

/// Within it, a step from a point of that size is linear to a float's precision, apart from folds.
double log2LinearRadiusOf(Power power, double log2Size);

/// A step takes a disc of radius s about z into one of radius (|z| + s)^n - |z|^n. In and out are
/// log2.
double radiusAfterStep(Power power, double log2Radius, double log2Magnitude,
                       double log2SeedRadius = noRadius);

}  // namespace juliascope
