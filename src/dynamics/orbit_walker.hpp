#pragma once

#include <memory>

#include "formula/family.hpp"
#include "numbers/big.hpp"

namespace juliascope {

/// Of one step.
struct Derivatives {
    Linear byPoint;
    Linear byPrevious{FloatExp()};
    Linear bySeed;
};

/// How an orbit's point moves with some cause, such as the pixel, and how the point before it does.
struct Tangent {
    Linear now;
    Linear before{FloatExp()};

    /// `seed` is how the seed moves with that cause.
    [[nodiscard]] Tangent after(const Derivatives& step, const FloatExp& seed = {}) const {
        Linear next = step.byPoint * now;
        if (!step.byPrevious.isZero()) {
            next = next + step.byPrevious * before;
        }
        return {seed.isZero() ? next : next + step.bySeed * Linear{seed}, now};
    }
};

/// Follows an orbit in full precision, with the size of a small disc that travels with it.
/// Rounding matters only on the scale of that disc, so precision follows it: an orbit gets cheaper
/// as the disc grows.
class OrbitWalker {
public:
    /// With `log2SeedRadius`, the disc holds the orbits of all seeds that near as well.
    static std::unique_ptr<OrbitWalker> of(const Family& family, const Point& seed,
                                           const Point& start, double log2Radius,
                                           double log2SeedRadius = noRadius);
    /// The orbit of that seed in the parameter plane, at its start. The second is how that start
    /// moves with the seed.
    static std::pair<std::unique_ptr<OrbitWalker>, Tangent> ofSeed(const Family& family,
                                                                   const Point& seed,
                                                                   double log2Radius);

    virtual ~OrbitWalker() = default;

    /// For the orbit that is now this far from this one, and whose seed is.
    [[nodiscard]] virtual std::unique_ptr<OrbitWalker> beside(const FloatExp& offset,
                                                              const FloatExp& previousOffset,
                                                              const FloatExp& seedOffset,
                                                              double log2Radius) const = 0;

    /// The orbit must not have ended.
    virtual void step() = 0;

    [[nodiscard]] virtual const BigComplex& exact() const = 0;
    [[nodiscard]] virtual FloatExp point() const = 0;
    [[nodiscard]] virtual double log2Radius() const = 0;
    [[nodiscard]] virtual bool hasEnded() const = 0;

    /// These two are of the next step. It is linear to a float's precision for offsets within that
    /// radius.
    [[nodiscard]] virtual Derivatives derivatives() const = 0;
    [[nodiscard]] virtual double log2LinearRadius() const = 0;

    /// What the next step makes of a view's span and rotation. It must be analytic.
    [[nodiscard]] virtual FloatExp extentAfterStep(const FloatExp& extent) const = 0;
};

/// The bits that tell the points of a disc of this radius apart, with plenty to spare.
long bitsForRadius(double log2Radius);

/// A linear step leaves out no more than 2 to minus this of its result.
constexpr int linearBits = 24;

}  // namespace juliascope
