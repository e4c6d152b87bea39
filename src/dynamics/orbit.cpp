#include "dynamics/orbit.hpp"

#include "base/geometry.hpp"
#include "dynamics/cycle.hpp"

namespace juliascope {

namespace {

/// log2(2^a + 2^b)
double log2OfSum(double a, double b) {
    const double gap = std::abs(a - b);
    return std::max(a, b) + (gap > 40 ? 0 : std::log2(1 + std::exp2(-gap)));
}

}  // namespace

OrbitWalker::OrbitWalker(const Point& seed, const Point& start, double log2Radius,
                         double log2SeedRadius)
    // Passing close to 0 squares the radius.
    : mostBits_(bitsForRadius(std::max(2 * log2Radius, log2SeedRadius))),
      seed_(toBig(seed, mostBits_)),
      z_(toBig(start, mostBits_)),
      rounded_(z_.scaled()),
      log2Radius_(log2Radius),
      log2SeedRadius_(log2SeedRadius) {}

void OrbitWalker::step() {
    log2Radius_ = radiusAfterStep(log2Radius_, rounded_.log2(), log2SeedRadius_);
    const long bits = std::min(bitsForRadius(log2Radius_), mostBits_);
    if (bits != sum_.precision()) {
        z_.setPrecision(bits);
        sum_.setPrecision(bits);
        difference_.setPrecision(bits);
    }
    // In place, since this loop is most of the host's work in a deep view.
    mpfr_ptr x = z_.re.get();
    mpfr_ptr y = z_.im.get();
    mpfr_add(sum_.get(), x, y, MPFR_RNDN);
    mpfr_sub(difference_.get(), x, y, MPFR_RNDN);
    mpfr_mul(y, y, x, MPFR_RNDN);
    mpfr_mul_2ui(y, y, 1, MPFR_RNDN);
    mpfr_add(y, y, seed_.im.get(), MPFR_RNDN);
    mpfr_mul(x, sum_.get(), difference_.get(), MPFR_RNDN);
    mpfr_add(x, x, seed_.re.get(), MPFR_RNDN);
    rounded_ = z_.scaled();
}

bool OrbitWalker::hasEscaped() const {
    return std::norm(rounded_.value()) > escapeRadius * escapeRadius;
}

long bitsForRadius(double log2Radius) {
    return roundUp(std::lround(std::clamp(-log2Radius, 0.0, 1e6)) + 64, 64L);
}

double radiusAfterStep(double log2Radius, double log2Magnitude, double log2SeedRadius) {
    const double grown = log2Radius + log2OfSum(log2Radius, log2Magnitude + 1);
    return std::clamp(log2OfSum(grown, log2SeedRadius), noRadius, 64.0);
}

}  // namespace juliascope
