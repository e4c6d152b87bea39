#include "dynamics/seed_square.hpp"

#include "dynamics/critical_orbit.hpp"

namespace juliascope {
namespace {

/// A square gets an anchor of its own once it is this much smaller than its offset, which has only
/// a double's digits.
constexpr int mostOffsetBits = 24;

}  // namespace

/// An exact seed, and as much of its orbit of 0 as has been asked for.
class SeedSquare::Anchor {
public:
    Anchor(Point seed, double log2Radius)
        : seed_(std::move(seed)),
          walker_({}, seed_, {}, log2Radius - mostOffsetBits, log2Radius - mostOffsetBits) {}

    [[nodiscard]] const Point& seed() const { return seed_; }

    FloatExp at(std::size_t step) {
        while (orbit_.size() <= step) {
            walker_.step();
            orbit_.push_back(walker_.point());
        }
        return orbit_[step];
    }

private:
    Point seed_;
    PowerWalker walker_;
    std::vector<FloatExp> orbit_{FloatExp()};
};

SeedSquare::SeedSquare(const Point& middle, double log2HalfSide)
    : anchor_(std::make_shared<Anchor>(middle, log2HalfSide)),
      radius_(FloatExp::fromPolar(log2HalfSide, 0) / FloatExp(halfSide)) {}

std::array<SeedSquare, 4> SeedSquare::quarters() const {
    SeedSquare whole = *this;
    if (fromAnchor_.exponent() > radius_.exponent() + mostOffsetBits) {
        whole.anchor_ = std::make_shared<Anchor>(seedAt(0), radius_.log2());
        whole.fromAnchor_ = {};
    }
    const auto quarter = [&](double x, double y) {
        SeedSquare part = whole;
        part.radius_ = radius_ * FloatExp(0.5);
        const FloatExp shift = part.radius_ * FloatExp(halfSide * Complex(x, y));
        part.fromAnchor_ = part.fromAnchor_ + shift;
        part.fromFirst_ = part.fromFirst_ + shift;
        return part;
    };
    return {quarter(1, 1), quarter(-1, 1), quarter(-1, -1), quarter(1, -1)};
}

Point SeedSquare::seedAt(Complex place) const {
    const int places = static_cast<int>(std::max(-radius_.log2() * std::log10(2.0), 0.0)) + 12;
    return shifted(anchor_->seed(), fromAnchor_ + radius_ * FloatExp(place), places);
}

FloatExp SeedSquare::offsetAt(Complex place) const {
    return fromFirst_ + radius_ * FloatExp(place);
}

void SquareOrbit::step() {
    if (count_++ > 0) {
        const FloatExp& middle = points_.middle();
        const FloatExp furthest =
            FloatExp(std::abs(middle.mantissa()), middle.exponent()) + points_.radius();
        log2Steepest_ += furthest.log2() + 1;
    }
    SeedSquare::Anchor& anchor = *square_.anchor_;
    perturbation_ =
        (anchor.at(anchorStep_).doubled() + perturbation_) * perturbation_ + square_.fromAnchor_;
    const FloatExp middle = anchor.at(++anchorStep_) + perturbation_;
    // Rebasing: nearer to 0 than to the anchor's orbit, it follows the start of that orbit.
    if (middle.exponent() < perturbation_.exponent()) {
        perturbation_ = middle;
        anchorStep_ = 0;
    }
    points_ = points_.stepped(middle, square_.radius_);
}

bool SquareOrbit::allEscape() const {
    // The orbit of the tip, -2, stays on the circle.
    constexpr double bound = 2 + 1e-12;
    return points_.middle().exponent() > 0 &&
           std::abs(points_.middle().value()) - points_.radius().value().real() > bound;
}

bool SquareOrbit::allAreAttracted() const {
    return log2Steepest_ < static_cast<double>(log2AttractingSlope(count_));
}

}  // namespace juliascope
