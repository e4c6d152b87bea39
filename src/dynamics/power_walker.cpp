#include "dynamics/power_walker.hpp"

#include "dynamics/cycle.hpp"

namespace juliascope {

namespace {

/// Passing close to 0 raises the radius to the power.
long mostBitsFor(Power power, double log2Radius, double log2SeedRadius) {
    return bitsForRadius(std::max(power.degree * log2Radius, log2SeedRadius));
}

}  // namespace

PowerWalker::PowerWalker(Power power, const Point& seed, const Point& start, double log2Radius,
                         double log2SeedRadius)
    : PowerWalker(power, toBig(seed, mostBitsFor(power, log2Radius, log2SeedRadius)),
                  toBig(start, mostBitsFor(power, log2Radius, log2SeedRadius)), log2Radius,
                  log2SeedRadius) {}

PowerWalker::PowerWalker(Power power, BigComplex seed, BigComplex start, double log2Radius,
                         double log2SeedRadius)
    : power_(power),
      mostBits_(mostBitsFor(power, log2Radius, log2SeedRadius)),
      seed_(std::move(seed)),
      z_(std::move(start)),
      rounded_(z_.toFloatExp()),
      log2Size_(rounded_.log2()),
      log2Radius_(log2Radius),
      log2SeedRadius_(log2SeedRadius) {
    const long exponent = std::max(rounded_.exponent(), seed_.toFloatExp().exponent());
    if (power.isQuadratic() && exponent <= FixedPointOrbit::largestExponent) {
        quadratic_ = std::make_unique<FixedPointOrbit>(seed_, z_, mostBits_);
    }
}

const BigComplex& PowerWalker::exact() const {
    if (std::exchange(zIsBehind_, false)) {
        z_ = quadratic_->exact();
    }
    return z_;
}

std::unique_ptr<OrbitWalker> PowerWalker::beside(const FloatExp& offset,
                                                 const FloatExp& /*previousOffset*/,
                                                 const FloatExp& seedOffset,
                                                 double log2Radius) const {
    return std::make_unique<PowerWalker>(power_, seed_ + toBig(seedOffset, 64),
                                         exact() + toBig(offset, 64), log2Radius);
}

void PowerWalker::step() {
    log2Radius_ = radiusAfterStep(power_, log2Radius_, log2Size_, log2SeedRadius_);
    const long bits = std::min(bitsForRadius(log2Radius_), mostBits_);
    if (quadratic_ && rounded_.exponent() > FixedPointOrbit::largestExponent) {
        z_ = exact();
        quadratic_.reset();
    }
    if (quadratic_) {
        quadratic_->step(bits);
        zIsBehind_ = true;
        rounded_ = quadratic_->rounded();
    } else {
        if (bits != factors_.precision()) {
            z_.setPrecision(bits);
            factors_.setPrecision(bits);
        }
        raise();
        mpc_add(z_.get(), z_.get(), seed_.get(), MPC_RNDNN);
        rounded_ = z_.toFloatExp();
    }
    log2Size_ = rounded_.log2();
}

void PowerWalker::raise() {
    if (power_.degree > 2) {
        z_ = power_.allButOneFactor(z_) * z_;
        return;
    }
    // mpc_sqr rounds correctly, which takes it two to four times as long at a few hundred bits.
    mpfr_ptr x = mpc_realref(z_.get());
    mpfr_ptr y = mpc_imagref(z_.get());
    mpfr_ptr sum = mpc_realref(factors_.get());
    mpfr_ptr difference = mpc_imagref(factors_.get());
    mpfr_add(sum, x, y, MPFR_RNDN);
    mpfr_sub(difference, x, y, MPFR_RNDN);
    mpfr_mul(y, y, x, MPFR_RNDN);
    mpfr_mul_2ui(y, y, 1, MPFR_RNDN);
    mpfr_mul(x, sum, difference, MPFR_RNDN);
    // A fold changes only the sign of 2xy.
    if (power_.fold == Fold::Conjugate || (power_.fold == Fold::Absolute && mpfr_sgn(y) < 0)) {
        mpfr_neg(y, y, MPFR_RNDN);
    }
}

Derivatives PowerWalker::derivatives() const {
    if (power_.isAnalytic()) {
        return {{power_.slope(rounded_)}};
    }
    const Complex signs(mpfr_sgn(mpc_realref(z_.get())), mpfr_sgn(mpc_imagref(z_.get())));
    return {power_.derivative(rounded_, power_.signsAt(signs))};
}

double PowerWalker::log2LinearRadius() const {
    const double radius = log2LinearRadiusOf(power_, log2Size_);
    if (power_.fold != Fold::Absolute) {
        return radius;
    }
    const auto [x, y] = z_.parts();
    return std::min({radius, x.log2() - 1, y.log2() - 1});
}

FloatExp PowerWalker::extentAfterStep(const FloatExp& extent) const {
    // A view that covers 0 is raised to the power; any other is scaled by the derivative.
    return extent * (extent.log2() > log2Size_ + 1 ? power_.allButOneFactor(extent)
                                                   : power_.slope(rounded_));
}

bool PowerWalker::hasEnded() const {
    return std::norm(rounded_.value()) > escapeRadius * escapeRadius;
}

double log2LinearRadiusOf(Power power, double log2Size) {
    return log2Size - linearBits + (power.degree == 2 ? 1 : 1 - std::log2(power.degree - 1));
}

double radiusAfterStep(Power power, double log2Radius, double log2Magnitude,
                       double log2SeedRadius) {
    // Horner's rule for the sum of all (|z| + s)^k |z|^(n - 1 - k).
    double factor = log2OfSum(log2Radius, log2Magnitude + 1);
    for (int order = 2; order < power.degree; ++order) {
        factor = log2OfSum(factor + log2OfSum(log2Radius, log2Magnitude), order * log2Magnitude);
    }
    const double grown = log2Radius + factor;
    return std::clamp(log2OfSum(grown, log2SeedRadius), noRadius, 64.0);
}

}  // namespace juliascope
