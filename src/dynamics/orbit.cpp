#include "dynamics/orbit.hpp"

#include "base/geometry.hpp"
#include "dynamics/cycle.hpp"

namespace juliascope {

OrbitWalker::OrbitWalker(const Point& seed, const Point& start, double log2Radius)
    : mostBits_(bitsForRadius(log2Radius)),
      seed_(toBig(seed, mostBits_)),
      z_(toBig(start, mostBits_)),
      square_(0, mostBits_),
      rounded_(z_.scaled()),
      log2Radius_(log2Radius) {}

void OrbitWalker::step() {
    log2Radius_ = radiusAfterStep(log2Radius_, rounded_.log2());
    const long bits = std::min(bitsForRadius(log2Radius_), mostBits_);
    if (bits != z_.re.precision()) {
        z_.setPrecision(bits);
        square_.setPrecision(bits);
    }
    // In place, since this loop is most of the host's work in a deep view.
    mpfr_ptr x = z_.re.get();
    mpfr_ptr y = z_.im.get();
    mpfr_sqr(square_.get(), y, MPFR_RNDN);
    mpfr_mul(y, y, x, MPFR_RNDN);
    mpfr_mul_2ui(y, y, 1, MPFR_RNDN);
    mpfr_add(y, y, seed_.im.get(), MPFR_RNDN);
    mpfr_sqr(x, x, MPFR_RNDN);
    mpfr_sub(x, x, square_.get(), MPFR_RNDN);
    mpfr_add(x, x, seed_.re.get(), MPFR_RNDN);
    rounded_ = z_.scaled();
}

bool OrbitWalker::hasEscaped() const {
    return std::norm(rounded_.value()) > escapeRadius * escapeRadius;
}

long bitsForRadius(double log2Radius) {
    return roundUp(std::lround(2 * std::clamp(-log2Radius, 0.0, 1e6)) + 64, 64L);
}

double radiusAfterStep(double log2Radius, double log2Magnitude) {
    const double larger = std::max(log2Radius, log2Magnitude + 1);
    const double gap = std::abs(log2Radius - (log2Magnitude + 1));
    const double grown = log2Radius + larger + (gap > 40 ? 0 : std::log2(1 + std::exp2(-gap)));
    return std::clamp(grown, -1e9, 64.0);
}

}  // namespace juliascope
