#include "dynamics/sensitivity.hpp"
#include "dynamics/cycle.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace juliascope {
namespace {

constexpr int probeSteps = 4096;
constexpr int longestCycle = 128;

/// Few pixels of an ordinary view follow the orbit of 0 until it has spread them this much.
constexpr double steepestSlope = 1e4;
/// No gate within `probeSteps` draws orbits together this much, so a cycle has.
constexpr double flattestSlope = 1e-10;

/// The multiplier of the cycle next to 0, if `period` steps take z to about end + slope z^n.
std::optional<Complex> multiplierNearZero(Power power, Complex seed, int period, Complex end,
                                          Complex slope) {
    const Complex guess = power.isQuadratic() ? (0.5 - std::sqrt(0.25 - end * slope)) / slope : end;
    const std::optional<Cycle> cycle = roughCycleNear(seed, guess, period, power);
    return cycle ? std::optional(cycle->multiplier) : std::nullopt;
}

struct Cycles {
    bool attractsFirmly = false;  ///< One attracts, and still does with the seed rounded to float.
    double lingering = 1;         ///< The rounds that it takes to leave the one that repels least.
};

/// The cycles that matter have the periods at which the orbit of 0 comes nearer to 0 than before.
Cycles cyclesOf(Complex seed, Power power) {
    Cycles cycles;
    Complex z = seed;
    Complex slope = 1;
    double nearest = 4;
    for (int period = 1; period <= longestCycle; ++period) {
        if (std::norm(z) < nearest) {
            nearest = std::norm(z);
            const Complex multiplier =
                multiplierNearZero(power, seed, period, z, slope).value_or(2);
            const double growth = std::abs(multiplier) - 1;
            if (-growth * std::abs(1.0 - multiplier) > 2e-7 * std::norm(slope)) {
                cycles.attractsFirmly = true;
                break;
            }
            // What repels less than this holds its orbits beyond any limit.
            if (growth > 1e-8) {
                cycles.lingering = std::max(cycles.lingering, 1 / growth);
            }
        }
        slope *= power.slope(z);
        z = power.step(z, seed);
        if (std::norm(z) > 4 || std::norm(slope) > steepestSlope * steepestSlope) {
            break;
        }
    }
    return cycles;
}

}  // namespace

Sensitivity sensitivityOf(Complex seed, Power power) {
    // These seeds have no gate, and the real line holds their orbits however they are rounded.
    if (power.isQuadratic() && seed.imag() == 0 && seed.real() >= -1.25 && seed.real() <= 0.25) {
        return {.confined = true};
    }
    // Every gate draws in the orbit of 0. An error where that orbit's derivative is `slope` is like
    // one of 1 / slope at its start.
    const Cycles cycles = cyclesOf(seed, power);
    Complex z = seed;
    double slope = 1;
    double steepest = 1;
    double total = 0;
    double shown = 1;
    for (int step = 0; step < probeSteps && slope > flattestSlope; ++step) {
        total += 1 / slope;
        shown = std::max(shown, total * slope / steepest);
        slope *= std::sqrt(std::norm(power.slope(z)));
        steepest = std::max(steepest, slope);
        z = power.step(z, seed);
        if (std::norm(z) > 16 || slope > steepestSlope) {
            return {.gain = std::max(total, cycles.lingering)};
        }
    }
    // An orbit that is neither attracted nor gone is in a gate, where the total is huge, or on the
    // rim of a Siegel disc, where it grows slowly and few orbits live to show it.
    const bool attracted = cycles.attractsFirmly || slope <= flattestSlope;
    return {.gain = std::max(attracted ? shown : total / 4, cycles.lingering), .confined = true};
}

void GainMeter::step(double log2Slope) {
    const double log2Grown = log2Error_ + log2Slope;
    log2Error_ = log2Grown > 40 ? log2Grown : std::log2(1 + std::exp2(log2Grown));
    log2Slope_ += log2Slope;
    log2Steepest_ = std::max(log2Steepest_, log2Slope_);
    log2Gain_ = std::max(log2Gain_, log2Error_ - log2Steepest_);
}

double GainMeter::gain() const {
    return std::exp2(std::min(log2Gain_, 1000.0));
}

}  // namespace juliascope
