#include "dynamics/pullback.hpp"

#include <utility>

#include "dynamics/formula_walker.hpp"
#include "dynamics/power_walker.hpp"
#include "dynamics/rough_step.hpp"

namespace juliascope {
namespace {

BigComplex exactRootTowards(const BigComplex& z, int degree, Complex guide) {
    if (degree > 2) {
        return rootNear(z, degree, rootTowards(z.toFloatExp(), degree, guide));
    }
    const BigComplex root = squareRoot(z);
    const bool opposed = (root.toFloatExp().mantissa() * std::conj(guide)).real() < 0;
    return opposed ? 0 - root : root;
}

/// Takes `z` by Newton's method to the point that a step takes to `image`, and `extent` back with
/// it. Each round doubles the bits that are right, and so the bits that it works with.
bool undoStep(StepModel& step, const BigComplex& image, BigComplex& z, FloatExp& extent) {
    constexpr double spareBits = 32;
    // From beside a critical point, a round may gain only one bit.
    const int mostRounds = 200 - static_cast<int>(extent.log2());
    double log2Error = -48;
    for (int round = 0; round < mostRounds; ++round) {
        const double log2Steepness =
            round > 0 ? std::max(step.derivatives().byPoint.log2(), 0.0) : 0;
        const double log2Goal = extent.log2() - log2Steepness - spareBits;
        const double log2Size = std::max({image.toFloatExp().log2(), z.toFloatExp().log2(), 0.0});
        const long allBits = bitsForRadius(log2Goal - log2Size);
        z.setPrecision(std::max(z.precision(), std::min(bitsForRadius(2 * log2Error), allBits)));
        step.evaluate(step.form().step, z, {}, z.precision());
        if (step.overflows() || step.derivatives().byPoint.isZero()) {
            return false;
        }
        const BigComplex move = (step.exactResult() - image) / step.exactSlope();
        const double log2Move = move.toFloatExp().log2();
        const double excess = log2Move - step.log2Scale() - std::log2(longestNewtonMove);
        z = z - (excess > 0 ? move * toBig(FloatExp::fromPolar(-excess, 0), 53) : move);
        const FloatExp slope = step.derivatives().byPoint.straight;
        const double log2Left = 2 * log2Move + step.boundsWithin(log2Move).bend - slope.log2();
        log2Error = std::min({log2Error, log2Move, log2Left});
        if (z.precision() >= allBits && log2Left < log2Goal && log2Left < log2Move - 4) {
            extent = extentBeforeStep(slope, slope.log2() < 0 ? step.taylorTerms()[2] : FloatExp(),
                                      extent);
            return true;
        }
    }
    return false;
}

std::optional<BigComplex> pullBackFormula(const Family& family, const Point& seed, Ascent& ascent,
                                          double log2Span, const ProgressReport& report) {
    StepModel step(family, false, FormulaWalker::exactSeed(seed, log2Span));
    RoughStep rough(family, seed.value());
    BigComplex point = toBig(FloatExp(ascent.end), 53);
    for (auto guide = ascent.itinerary.rbegin(); guide != ascent.itinerary.rend(); ++guide) {
        throwIfCancelled(report);
        const Complex near = guide->value();
        const auto better =
            rough.canReturnTo(near) ? rough.preimageNear(point.value(), near) : std::nullopt;
        // Newton's method cannot start from a critical point itself.
        BigComplex before = toBig(better ? FloatExp(*better) : *guide * FloatExp(1 + 1e-15), 64);
        if (!undoStep(step, point, before, ascent.extent)) {
            return std::nullopt;
        }
        point = std::move(before);
    }
    return point;
}

BigComplex pullBackPower(Power power, const Point& seed, Ascent& ascent, double log2Span,
                         const ProgressReport& report) {
    const double log2Radius = log2Span - 32;
    const long bits = bitsForPullBack(power, log2Radius);
    BigComplex center = pullBack(power, toBig(seed, bits), toBig(FloatExp(ascent.end), bits),
                                 ascent.itinerary, log2Radius, report);
    for (auto z = ascent.itinerary.rbegin(); z != ascent.itinerary.rend(); ++z) {
        ascent.extent = extentBeforeStep(power, ascent.extent, *z);
    }
    return center;
}

}  // namespace

Ascent ascend(const Family& family, const Point& seed, const Point& start, FloatExp extent,
              const ProgressReport& report) {
    const double log2Start = extent.log2();
    const auto patience = static_cast<std::size_t>(std::min(4096 - 256 * log2Start, 8e6));
    const int order = family.power ? family.power->degree : 4;
    const auto walker = OrbitWalker::of(family, seed, start, log2Start - 16);
    // A formula's pole may throw a view far out, where it must be larger to be ordinary.
    const auto log2Ordinary = [&] {
        return std::log2(ordinarySpan) + (family.power ? 0 : std::max(walker->point().log2(), 0.0));
    };
    Ascent ascent;
    for (; extent.log2() < log2Ordinary(); walker->step()) {
        throwIfCancelled(report);
        if (walker->hasEnded() || ascent.itinerary.size() > patience ||
            extent.log2() < 2 * order * log2Start - 64) {
            return ascent;
        }
        ascent.itinerary.push_back(walker->point());
        extent = walker->extentAfterStep(extent);
    }
    const Complex end = walker->point().value();
    return {std::move(ascent.itinerary), end, extent, isFinite(end) && isFinite(extent.value())};
}

std::optional<View> viewPulledBack(const Family& family, const Point& seed, Ascent ascent,
                                   double log2Span, const ProgressReport& report) {
    const std::optional<BigComplex> center =
        family.power ? pullBackPower(*family.power, seed, ascent, log2Span, report)
                     : pullBackFormula(family, seed, ascent, log2Span, report);
    if (!center) {
        return std::nullopt;
    }
    View view = View::about({}, ascent.extent);
    view.center = roundToPlaces(*center, view.places());
    return view;
}

BigComplex fixedPoint(const BigComplex& seed) {
    return 0.5 + squareRoot(0.25 - seed);
}

long bitsForPullBack(Power power, double log2Radius) {
    return bitsForRadius(power.degree * log2Radius);
}

BigComplex pullBack(Power power, const BigComplex& seed, BigComplex end, Itinerary& itinerary,
                    double log2Radius, const ProgressReport& report) {
    // A point needs only the bits of the disc's image there. The itinerary may be that of a nearby
    // seed, whose discs differ by a few per cent.
    std::vector<long> bits;
    for (const FloatExp& point : itinerary) {
        const double before =
            std::exchange(log2Radius, radiusAfterStep(power, log2Radius, point.log2()));
        bits.push_back(bitsForRadius(1.1 * std::min(before, log2Radius)));
    }
    for (std::size_t index = itinerary.size(); index-- > 0;) {
        throwIfCancelled(report);
        end = end - seed;
        end.setPrecision(bits[index]);
        end = exactRootTowards(end, power.degree, itinerary[index].mantissa());
        itinerary[index] = end.toFloatExp();
    }
    return end;
}

FloatExp rootTowards(const FloatExp& z, int degree, Complex guide) {
    constexpr double turn = 2 * std::numbers::pi;
    const double turns = std::round((degree * std::arg(guide) - z.angle()) / turn);
    // The exponent is divided apart, since a logarithm of its size would lose digits.
    const long whole = z.exponent() / degree;
    const double size = std::abs(z.value(whole * degree));
    return FloatExp(std::polar(std::pow(size, 1.0 / degree), (z.angle() + turn * turns) / degree),
                    whole);
}

FloatExp extentBeforeStep(Power power, const FloatExp& extent, const FloatExp& z) {
    // A view that covers 0 is raised to the power.
    return extent.log2() > power.degree * (z.log2() + 1) ? extent.root(power.degree)
                                                         : extent / power.slope(z);
}

FloatExp extentBeforeStep(const FloatExp& slope, const FloatExp& bend, const FloatExp& extent) {
    const FloatExp linear = extent / slope;
    return (bend * linear).log2() > slope.log2() ? (extent / bend).root() : linear;
}

}  // namespace juliascope
