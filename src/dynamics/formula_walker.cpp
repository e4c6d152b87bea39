#include "dynamics/formula_walker.hpp"

#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

/// A pass near a critical point raises the radius to that point's order.
long mostWalkerBits(double log2Radius) {
    return 8 * bitsForRadius(log2Radius) + 2048;
}

BigComplex nudged(BigComplex z, double log2Radius) {
    z.setPrecision(std::max(z.precision(), bitsForRadius(log2Radius)));
    return z + toBig(FloatExp::fromPolar(log2Radius - 16, goldenAngle), 64);
}

/// The one that the formula's guess leads to.
BigComplex searchedStart(const Family& family, const BigComplex& seed, double log2Radius) {
    constexpr int mostRounds = 40;
    FormulaOrbit<double> rough(*family.definition, family.parameters);
    rough.startAtCriticalPoint(seed.value());
    BigComplex point = toBig(FloatExp(isFinite(rough.point()) ? rough.point() : 0.0), 53);
    ExactEvaluator values(family, true, seed);
    for (int round = 0; round < mostRounds; ++round) {
        values.run(values.form().start, seed, point, bitsForRadius(log2Radius));
        const BigComplex& next = values.at(values.form().start.result);
        const double log2Move = (next - point).toFloatExp().log2();
        if (log2Move > 0) {
            break;
        }
        point = next;
        if (log2Move < log2Radius - 32) {
            break;
        }
    }
    return point;
}

}  // namespace

FormulaWalker::FormulaWalker(const Family& family, BigComplex seed, Origin origin,
                             double log2Radius, double log2SeedRadius)
    : family_(family),
      seed_(std::move(seed)),
      model_(family, log2SeedRadius > noRadius, seed_),
      mostBits_(mostWalkerBits(log2Radius)),
      z_(nudged(std::move(origin.z), log2Radius)),
      previous_(std::move(origin.previous)),
      seedRadius_(log2SeedRadius > noRadius ? FloatExp::fromPolar(log2SeedRadius, 0) : FloatExp()),
      disc_{{FloatExp::fromPolar(log2Radius, 0)}},
      isAtPixel_(origin.isPixel) {
    lookAhead();
}

FormulaWalker FormulaWalker::ofPixel(const Family& family, const std::optional<Point>& seed,
                                     const Point& pixel, double log2Radius) {
    BigComplex exact = exactSeed(seed.value_or(pixel), log2Radius);
    Origin origin{.z = toBig(pixel, bitsForRadius(log2Radius) + 64), .isPixel = true};
    if (!seed && family.definition->startCorrection) {
        origin.previous = searchedStart(family, exact, log2Radius);
    }
    return {family, std::move(exact), std::move(origin), log2Radius, seed ? noRadius : log2Radius};
}

BigComplex FormulaWalker::exactSeed(const Point& seed, double log2Radius) {
    return toBig(seed, mostWalkerBits(log2Radius));
}

std::unique_ptr<OrbitWalker> FormulaWalker::beside(const FloatExp& offset,
                                                   const FloatExp& previousOffset,
                                                   const FloatExp& seedOffset,
                                                   double log2Radius) const {
    return std::make_unique<FormulaWalker>(
        family_, seed_ + toBig(seedOffset, 64),
        Origin{z_ + toBig(offset, 64), previous_ + toBig(previousOffset, 64)}, log2Radius,
        seedRadius_.isZero() ? noRadius : log2Radius);
}

void FormulaWalker::step() {
    const bool isCriticalStart = isAtPixel_ && !seedRadius_.isZero();
    stepTo(isCriticalStart ? nudged(model_.exactResult(), seedRadius_.log2())
                           : model_.exactResult());
}

void FormulaWalker::stepTo(BigComplex z) {
    hasEnded_ = model_.ends();
    previous_ = isAtPixel_ ? BigComplex() : std::move(z_);
    z_ = std::move(z);
    disc_ = isAtPixel_ ? Tangent{nextDisc_.now} : nextDisc_;
    isAtPixel_ = false;
    if (!model_.overflows()) {
        lookAhead();
    }
}

double FormulaWalker::log2LinearRadius() const {
    return model_.log2LinearRadius(model_.wideBounds());
}

FloatExp FormulaWalker::extentAfterStep(const FloatExp& extent) const {
    FloatExp largest = derivatives().byPoint.straight * extent;
    if (derivatives().byPoint.log2() > 0) {
        return largest;
    }
    // In a view that covers a critical point, a higher term takes over.
    const StepModel::TaylorTerms terms = model_.taylorTerms();
    FloatExp power = extent;
    for (std::size_t order = 2; order < terms.size(); ++order) {
        power = power * extent;
        const FloatExp term = terms.at(order) * power;
        largest = term.log2() > largest.log2() ? term : largest;
    }
    return largest;
}

double FormulaWalker::log2SizeOf(const Tangent& disc) const {
    const double before = model_.form().remembers() ? disc.before.log2() : noRadius;
    return std::max({disc.now.log2(), before, seedRadius_.log2()});
}

/// Only the step itself tells how many bits its result needs, so it may have to be taken again.
void FormulaWalker::lookAhead() {
    constexpr double leastSpareBits = 40;
    const OffsetRoutine& routine = isAtPixel_ ? model_.form().start : model_.form().step;
    double finest = log2Radius() - std::max(point().log2(), 0.0);
    for (;;) {
        const long bits = std::min(bitsForRadius(finest), mostBits_);
        model_.evaluate(routine, z_, previous_, bits);
        nextDisc_ = disc_.after(model_.derivatives(), seedRadius_);
        finest = log2SizeOf(nextDisc_) - std::max(model_.result().log2(), 0.0);
        isExhausted_ = !model_.overflows() && static_cast<double>(bits) < leastSpareBits - finest;
        if (!isExhausted_ || bits == mostBits_) {
            return;
        }
    }
}

}  // namespace juliascope
