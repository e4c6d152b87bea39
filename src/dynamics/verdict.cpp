#include "dynamics/verdict.hpp"

#include <fmt/format.h>

#include <numbers>
#include <utility>
#include <vector>

#include "dynamics/critical_orbit.hpp"
#include "dynamics/exact_cycle.hpp"
#include "dynamics/misiurewicz.hpp"

namespace juliascope {
namespace {

using Kind = Verdict::Kind;

/// A special seed is named only if it is this much nearer than others like it are to one another.
constexpr double log2Significance = -13;

/// How far from a seed the number may be that its digits stand for.
class Tolerance {
public:
    explicit Tolerance(const Point& seed) {
        // So few digits match some special seed by chance, and are taken as exact.
        constexpr int leastPlaces = 6;
        constexpr int exactPlaces = 30;
        const int places = seed.places() < leastPlaces ? exactPlaces : seed.places();
        // A whole unit off is another number: 0.2500001 is not 0.25.
        log2_ = std::log2(0.99) - places * std::log2(10.0);
        // The last digits of a printed double are noise.
        if (places == 16 || places == 17) {
            log2_ = std::log2(3e-16);
        }
    }

    [[nodiscard]] double log2() const { return log2_; }
    [[nodiscard]] bool covers(const Scaled& offset) const {
        const Complex part = offset.mantissa();
        return Scaled(std::max(std::abs(part.real()), std::abs(part.imag())), offset.exponent())
                   .log2() < log2_;
    }

private:
    double log2_ = 0;
};

struct Fraction {
    long turns = 0;
    long parts = 1;
};

/// A fraction that is far closer to `angle` turns than its size explains, if there is one.
std::optional<Fraction> strikingFraction(double angle, double offCircle) {
    constexpr long mostParts = 2000;
    Fraction before{1, 0};
    Fraction now{std::lround(std::floor(angle)), 1};
    for (double rest = angle - std::floor(angle); now.parts <= mostParts;) {
        const auto parts = static_cast<double>(now.parts);
        const double miss = std::hypot(
            2 * std::numbers::pi * (angle - static_cast<double>(now.turns) / parts), offCircle);
        if (miss * parts * parts < 3e-3) {
            return now;
        }
        const double term = std::floor(std::min(1 / rest, mostParts + 1.0));
        rest = 1 / rest - term;
        const auto times = static_cast<long>(term);
        before = std::exchange(
            now, {times * now.turns + before.turns, times * now.parts + before.parts});
    }
    return std::nullopt;
}

class Judge {
public:
    Judge(const Point& seed, const ProgressReport& report)
        : seed_(seed),
          report_(report),
          tolerance_(seed),
          exactSeed_(toBig(seed, bitsForRadius(2 * tolerance_.log2()))),
          mostSteps_(tolerance_.log2() > -256 ? 1 << 24 : 1 << 22) {}

    Verdict verdict() {
        // A chaotic orbit uses up its digits, and is then walked again with more.
        constexpr double mostSpareBits = 8192;
        for (double spareBits = 64;; spareBits *= 4) {
            const Verdict found = walk(tolerance_.log2() - spareBits);
            if (found.period > 0) {
                return found;
            }
            if (spareBits == 64) {
                if (const auto landing = asMisiurewicz()) {
                    return *landing;
                }
            }
            if (found.kind == Kind::Dust || found.steps >= mostSteps_ ||
                spareBits > mostSpareBits) {
                return found;
            }
        }
    }

private:
    /// The cycles that matter have the periods at which the orbit comes nearer to 0 than before.
    Verdict walk(double log2Error) {
        constexpr std::size_t mostCandidates = 24;
        constexpr double log2Blurred = -16;
        std::vector<int> candidates;
        double log2Nearest = HUGE_VAL;
        CriticalOrbit orbit(seed_, log2Error);
        for (; orbit.count() < mostSteps_ && !orbit.isAttracted(); orbit.step()) {
            reportSometimes(report_, orbit.count(),
                            static_cast<double>(orbit.count()) / mostSteps_);
            if (orbit.walker().log2Radius() > log2Blurred) {
                return {.steps = orbit.count()};
            }
            if (orbit.hasEscaped()) {
                return {Kind::Dust, orbit.count()};
            }
            if (orbit.point().log2() >= log2Nearest) {
                continue;
            }
            log2Nearest = orbit.point().log2();
            if (log2Nearest + orbit.byFirstPoint().log2() < 1.5 &&
                candidates.size() < mostCandidates) {
                candidates.push_back(orbit.count());
                if (const auto found = atReturn(orbit)) {
                    return *found;
                }
            }
        }
        // The orbit is now the best guess at its cycle.
        for (const int period : candidates) {
            if (const auto found = ofCycle(orbit.walker().exact(), period)) {
                return *found;
            }
        }
        return {.steps = mostSteps_};
    }

    [[nodiscard]] std::optional<Verdict> atReturn(const CriticalOrbit& orbit) const {
        const Scaled offset = orbit.offsetFromCenter();
        if (tolerance_.covers(offset) && orbit.point().log2() < log2Significance &&
            offset.log2() < orbit.componentSize().log2() - 3) {
            return Verdict{.kind = Kind::Center, .period = orbit.count(), .multiplier = Scaled()};
        }
        // These steps take z to about point + slope z².
        const Scaled& slope = orbit.byFirstPoint();
        const Scaled guess =
            Scaled(0.5 - std::sqrt(0.25 - (orbit.point() * slope).value())) / slope;
        return ofCycle(toBig(guess, 64), orbit.count());
    }

    [[nodiscard]] std::optional<Verdict> ofCycle(const BigComplex& guess, int period) const {
        const std::optional<ExactCycle> cycle = cycleNear(exactSeed_, guess, period, report_);
        if (!cycle) {
            return std::nullopt;
        }
        const Scaled multiplier = cycle->multiplier.scaled();
        const double growth = cycle->growth().value().real();
        const double turns = multiplier.angle() / (2 * std::numbers::pi);
        if (const auto root = strikingFraction(turns, growth)) {
            const auto special = seedOfRoot(exactSeed_, *cycle, root->turns, root->parts, report_);
            if (special && tolerance_.covers((*special - exactSeed_).scaled())) {
                const double angle = 2 * std::numbers::pi * static_cast<double>(root->turns) /
                                     static_cast<double>(root->parts);
                return Verdict{.kind = Kind::Parabolic,
                               .period = cycle->period,
                               .multiplier = Scaled(std::polar(1.0, angle))};
            }
        } else if (const double log2Doubt = cycle->multiplierBySeed.log2() + tolerance_.log2();
                   cycle->converged && log2Doubt < log2Significance &&
                   cycle->growth().log2() < log2Doubt + 0.5) {
            return Verdict{.kind = Kind::Siegel, .period = cycle->period, .multiplier = multiplier};
        }
        if (cycle->converged && cycle->growth().mantissa().real() < 0) {
            return Verdict{
                .kind = Kind::Attracting, .period = cycle->period, .multiplier = multiplier};
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Verdict> asMisiurewicz() const {
        const auto found = findMisiurewicz({.near = seed_,
                                            .log2Radius = tolerance_.log2() + 0.5,
                                            .leastPlaces = seed_.places() + 4,
                                            .log2MostSpread = log2Significance + 2,
                                            .starts = 1},
                                           report_);
        if (!found || !tolerance_.covers(difference(found->seed, seed_))) {
            return std::nullopt;
        }
        return Verdict{.kind = Kind::Misiurewicz,
                       .period = found->period,
                       .preperiod = found->preperiod,
                       .multiplier = found->multiplier};
    }

    const Point& seed_;
    const ProgressReport& report_;
    Tolerance tolerance_;
    BigComplex exactSeed_;
    int mostSteps_;
};

}  // namespace

std::string Verdict::text() const {
    // Enough that an attracting cycle does not read as a neutral one.
    const double margin =
        kind == Kind::Attracting ? 1 - std::abs(multiplier.value_or(Scaled()).value()) : 1;
    const int digits = std::clamp(2 - static_cast<int>(std::log10(std::max(margin, 1e-15))), 4, 15);
    const Point rounded = roundToDigits(multiplier.value_or(Scaled()), digits);
    const std::string cycle = fmt::format("period {}, multiplier {}", period,
                                          rounded.im.isZero() ? rounded.re.text() : rounded.text());
    switch (kind) {
        case Kind::Dust: return fmt::format("Dust, escaping at step {}", steps);
        case Kind::Attracting: return "Attracting cycle of " + cycle;
        case Kind::Center: return "Centre of " + cycle;
        case Kind::Parabolic: return "Parabolic cycle of " + cycle;
        case Kind::Misiurewicz:
            return fmt::format("Misiurewicz: preperiod {}, {}", preperiod, cycle);
        case Kind::Siegel: return "Siegel disc of " + cycle;
        case Kind::Undecided: break;
    }
    return fmt::format("Undecided after {} steps", steps);
}

Verdict judgeSeed(const Point& seed, const ProgressReport& report) {
    return Judge(seed, report).verdict();
}

}  // namespace juliascope
