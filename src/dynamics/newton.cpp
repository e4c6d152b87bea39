#include "dynamics/newton.hpp"

#include <numbers>
#include <numeric>

#include "dynamics/power_walker.hpp"

namespace juliascope {
namespace {

constexpr int mostNewtonRounds = 100;
/// Beyond the size of the root's surroundings.
constexpr int sparePlaces = 14;

/// A point of the orbit of 0, and its derivative by the seed.
struct PointWithSlope {
    BigComplex z;
    BigComplex bySeed;

    [[nodiscard]] PointWithSlope plus(const PointWithSlope& other) const {
        return {z + other.z, bySeed + other.bySeed};
    }
    [[nodiscard]] FloatExp logSlope() const { return bySeed.toFloatExp() / z.toFloatExp(); }
};

struct NewtonStep {
    BigComplex change;
    double log2Size = 0;    ///< Of the finest detail about the root,
    double log2Domain = 0;  ///< and of the seeds whose orbits keep together.
};

/// Empty if the orbit runs away.
std::optional<NewtonStep> newtonStep(const SeedEquation& equation, const BigComplex& seed,
                                     const ProgressReport& report) {
    const int period = equation.second - equation.first;
    const BigComplex zero = toBig(Point(), seed.precision());
    PointWithSlope jet{zero, zero};
    PointWithSlope first = jet;
    FloatExp unwanted;  // The logarithmic derivative of the factors that have lower periods.
    double log2Slope = 0;
    double log2Steepest = 0;
    for (int step = 1; step <= equation.second; ++step) {
        reportSometimes(report, step, static_cast<double>(step) / equation.second);
        if (step > 1) {
            log2Slope += jet.z.toFloatExp().log2() + 1;
        }
        jet = {square(jet.z) + seed, (jet.z + jet.z) * jet.bySeed + BigComplex{1, 0}};
        log2Steepest = std::max(log2Steepest, log2Slope);
        if (log2Slope > 1e7) {
            return std::nullopt;
        }
        const int since = step - equation.first;
        if (since == 0) {
            first = jet;
        }
        if (since > 0 && since < period && period % since == 0) {
            unwanted = unwanted + jet.plus(first).logSlope();
        } else if (equation.first > 0 && step == std::gcd(equation.first, period)) {
            unwanted = unwanted + jet.logSlope();
        }
    }
    const PointWithSlope value = jet.plus(first);
    if (std::norm(value.bySeed.toFloatExp().mantissa()) == 0) {
        return std::nullopt;
    }
    const BigComplex plain = value.z / value.bySeed;
    const double log2Domain = -std::max(value.bySeed.toFloatExp().log2(), 0.0);
    // Outside the set a plain step takes only a factor e off z. This one halves its logarithm.
    if (const double boost = value.z.toFloatExp().log2() * std::numbers::ln2 / 2; boost > 2) {
        return NewtonStep{plain * BigComplex{boost, 0}, log2Domain, log2Domain};
    }
    // The correction is of second order, so a double's digits do not slow the end.
    const FloatExp pull = plain.toFloatExp() * unwanted;
    const FloatExp correction = plain.toFloatExp() * pull / (FloatExp(1.0) - pull);
    const bool isFinite = std::isfinite(std::abs(correction.mantissa()));
    return NewtonStep{plain + toBig(isFinite ? correction : FloatExp(), 64),
                      log2Domain - log2Steepest, log2Domain};
}

}  // namespace

std::optional<Point> solveForSeed(const SeedEquation& equation, const Point& start,
                                  const NewtonBounds& bounds, const ProgressReport& report) {
    constexpr double placesInBit = std::numbers::ln2 / std::numbers::ln10;
    const int startPlaces = start.places();
    long bits = bitsForRadius(std::min(bounds.log2Reach, -startPlaces / placesInBit / 2) - 64);
    const BigComplex origin = toBig(start, std::max(bits, bitsForPlaces(startPlaces)));
    BigComplex seed = origin;
    double done = 0;
    for (int round = 0; round < mostNewtonRounds; ++round) {
        seed.setPrecision(bits);
        const double next = std::lerp(done, 1.0, 0.2);
        const auto step = newtonStep(equation, seed, partOf(report, done, next));
        done = next;
        if (!step) {
            return std::nullopt;
        }
        seed = seed - step->change;
        const double log2Change = step->change.toFloatExp().log2();
        const double slackBits = log2Change < bounds.log2Reach - 5 ? 0.2 : 3;
        if ((seed - origin).toFloatExp().log2() > bounds.log2Reach + slackBits) {
            return std::nullopt;
        }
        const int places =
            std::min(std::max(static_cast<int>(-step->log2Size * placesInBit) + sparePlaces,
                              bounds.leastPlaces),
                     Decimal::maxDigits - 10);
        const double log2Goal = -places / placesInBit - 16;
        // The error that is left is about the square of the change, measured in the surroundings.
        const double log2Error = std::min(2 * log2Change - step->log2Size, log2Change);
        if (log2Error < log2Goal && bits >= bitsForRadius(log2Goal)) {
            return roundToPlaces(seed, places);
        }
        // Two rounds can square it twice, beside the domain.
        const double log2Ahead = log2Change + 3 * std::min(log2Change - step->log2Domain, 0.0) - 64;
        bits = std::max(bits, bitsForRadius(std::max(log2Ahead, log2Goal)));
    }
    return std::nullopt;
}

}  // namespace juliascope
