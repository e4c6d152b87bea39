#pragma once

#include <bit>

#include "dynamics/orbit_walker.hpp"

namespace juliascope {

/// A derivative below 2 to this power draws orbits together more than any gate could in so many
/// steps.
inline int log2AttractingSlope(int steps) {
    return -32 - 2 * static_cast<int>(std::bit_width(static_cast<unsigned>(steps)));
}

/// The orbit that the parameter plane shows for a seed, in full precision and with its derivatives.
/// It starts at step 1, which for a power is the seed itself. The formula must not use `prev`.
class CriticalOrbit {
public:
    /// It is exact enough to tell seeds apart that are 2^log2Radius from one another.
    CriticalOrbit(const Point& seed, double log2Radius, const Family& family = {}) {
        std::tie(walker_, bySeed_) = OrbitWalker::ofSeed(family, seed, log2Radius);
        if (!family.power) {
            start_ = walker_->exact();
            startBySeed_ = bySeed_.now.straight;
        }
        step();
        byFirstPoint_ = {};
    }

    void step() {
        const Derivatives slopes = walker_->derivatives();
        bySeed_ = bySeed_.after(slopes, FloatExp(1.0));
        byFirstPoint_ = slopes.byPoint * byFirstPoint_;
        walker_->step();
        ++count_;
    }

    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] FloatExp point() const { return walker_->point(); }
    /// Its offset from the critical point that it started at.
    [[nodiscard]] BigComplex exactOffset() const {
        return start_ ? walker_->exact() - *start_ : walker_->exact();
    }
    [[nodiscard]] FloatExp offset() const { return start_ ? exactOffset().toFloatExp() : point(); }
    /// Of that offset. With a fold, only the sizes of these two mean anything.
    [[nodiscard]] FloatExp bySeed() const { return bySeed_.now.larger() - startBySeed_; }
    [[nodiscard]] const FloatExp& byFirstPoint() const { return byFirstPoint_.larger(); }
    [[nodiscard]] const OrbitWalker& walker() const { return *walker_; }

    [[nodiscard]] bool hasEnded() const { return walker_->hasEnded(); }
    [[nodiscard]] bool isAttracted() const {
        return byFirstPoint().exponent() < log2AttractingSlope(count_);
    }

    /// One step of Newton's method towards the seed for which this point is the start again.
    [[nodiscard]] FloatExp offsetFromCenter() const { return offset() / bySeed(); }
    /// If this point of z² + c is near 0: the size and tilt of that seed's component, where the
    /// whole set's is 1.
    [[nodiscard]] FloatExp componentSize() const {
        return FloatExp(1.0) / (bySeed() * byFirstPoint());
    }

private:
    std::unique_ptr<OrbitWalker> walker_;
    std::optional<BigComplex> start_;  // Empty for 0.
    FloatExp startBySeed_;
    int count_ = 0;
    Tangent bySeed_;
    Linear byFirstPoint_;
};

}  // namespace juliascope
