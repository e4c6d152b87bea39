#include "dynamics/verdict.hpp"

#include <numbers>
#include <utility>
#include <vector>

#include "dynamics/critical_orbit.hpp"
#include "dynamics/exact_cycle.hpp"
#include "dynamics/misiurewicz.hpp"

namespace juliascope {
namespace {

using Kind = SeedFacts::Kind;

/// A special seed is named only if it is this much nearer than others like it are to one another.
constexpr double log2Significance = -13;

/// How far from a seed the number may be that its digits stand for.
class Tolerance {
public:
    explicit Tolerance(const Point& seed)
        // So few digits match some special seed by chance, and a fraction is not rounded.
        : isExact_(seed.places() < 6 || seed.hasFraction()) {
        // No exact seed comes this near to a special one that it is not.
        const int places = isExact_ ? 30 + 2 * seed.places() : seed.places();
        // A whole unit off is another number: 0.2500001 is not 0.25.
        log2_ = std::log2(0.99) - places * std::log2(10.0);
        // The last digits of a printed double are noise.
        if (places == 16 || places == 17) {
            log2_ = std::log2(3e-16);
        }
    }

    /// Whether the digits stand only for themselves.
    [[nodiscard]] bool isExact() const { return isExact_; }
    [[nodiscard]] double log2() const { return log2_; }
    [[nodiscard]] bool covers(const FloatExp& offset) const {
        const Complex part = offset.mantissa();
        return FloatExp(std::max(std::abs(part.real()), std::abs(part.imag())), offset.exponent())
                   .log2() < log2_;
    }

private:
    bool isExact_;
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
          exactSeed_(toBig(seed, bitsForRadius(2 * tolerance_.log2() - 64))),
          mostSteps_(seed.places() <= 77 ? 1 << 24 : 1 << 22) {}

    Verdict verdict() {
        const SeedFacts given = follow();
        return {given, nearby_};
    }

private:
    SeedFacts follow() {
        // A chaotic orbit uses up its digits, and is then walked again with more.
        constexpr double mostSpareBits = 8192;
        for (double spareBits = 64;; spareBits *= 4) {
            const SeedFacts found = walk(tolerance_.log2() - spareBits);
            if (found.period > 0) {
                return found;
            }
            if (spareBits == 64 && !nearby_) {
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

    /// Returns the facts of a special seed if that is the very seed, and otherwise notes them.
    std::optional<SeedFacts> meet(const SeedFacts& special, bool isSame) {
        if (isSame) {
            nearby_.reset();
            return special;
        }
        nearby_ = nearby_.value_or(special);
        return std::nullopt;
    }

    /// The cycles that matter have the periods at which the orbit comes nearer to 0 than before.
    SeedFacts walk(double log2Error) {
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
            if (orbit.hasEnded()) {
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

    std::optional<SeedFacts> atReturn(const CriticalOrbit& orbit) {
        const FloatExp offset = orbit.offsetFromCenter();
        if (tolerance_.covers(offset) && orbit.point().log2() < log2Significance &&
            offset.log2() < orbit.componentSize().log2() - 3) {
            const SeedFacts center{
                .kind = Kind::Center, .period = orbit.count(), .multiplier = FloatExp()};
            if (meet(center, tolerance_.isExact())) {
                return center;
            }
        }
        // These steps take z to about point + slope z².
        const FloatExp& slope = orbit.byFirstPoint();
        const FloatExp guess =
            FloatExp(0.5 - std::sqrt(0.25 - (orbit.point() * slope).value())) / slope;
        return ofCycle(toBig(guess, 64), orbit.count());
    }

    std::optional<SeedFacts> ofCycle(const BigComplex& guess, int period) {
        const std::optional<ExactCycle> cycle = cycleNear(exactSeed_, guess, period, report_);
        if (!cycle) {
            return std::nullopt;
        }
        if (const auto neutral = asNeutral(*cycle)) {
            return neutral;
        }
        if (cycle->converged && cycle->growth().mantissa().real() < 0) {
            return SeedFacts{.kind = Kind::Attracting,
                             .period = cycle->period,
                             .multiplier = cycle->multiplier.toFloatExp()};
        }
        return std::nullopt;
    }

    std::optional<SeedFacts> asNeutral(const ExactCycle& cycle) {
        const double angle = cycle.multiplier.toFloatExp().angle();
        const auto neutral = [&](Kind kind, double itsAngle) {
            return SeedFacts{.kind = kind,
                             .period = cycle.period,
                             .multiplier = FloatExp(std::polar(1.0, itsAngle))};
        };
        const FloatExp growth = cycle.growth();
        const auto root = strikingFraction(angle / (2 * std::numbers::pi), growth.value().real());
        if (root) {
            const auto special = seedOfRoot(exactSeed_, cycle, root->turns, root->parts, report_);
            // Four times a parabolic seed is an algebraic integer, so none has many places.
            if (special && tolerance_.covers((*special - exactSeed_).toFloatExp())) {
                const double turns =
                    static_cast<double>(root->turns) / static_cast<double>(root->parts);
                return meet(neutral(Kind::Parabolic, 2 * std::numbers::pi * turns),
                            tolerance_.isExact());
            }
        }
        const double log2Leeway = cycle.multiplierBySeed.log2() + tolerance_.log2();
        if (!cycle.converged || log2Leeway > log2Significance || growth.log2() > log2Leeway + 0.5) {
            return std::nullopt;
        }
        // Some decimals lie just on an edge, as 0.37+0.16i does. No other comes so near to one.
        const bool isOnEdge = growth.log2() < log2Leeway + tolerance_.log2() - 32;
        return isOnEdge || !root ? meet(neutral(Kind::Siegel, angle), isOnEdge) : std::nullopt;
    }

    std::optional<SeedFacts> asMisiurewicz() {
        // They are algebraic integers, so the only ones that can be written are whole.
        if (tolerance_.isExact() && seed_.places() > 0) {
            return std::nullopt;
        }
        const auto found = findMisiurewicz({.near = seed_,
                                            .log2Radius = tolerance_.log2() + 0.5,
                                            .leastPlaces = seed_.places() + 4,
                                            .log2MostSpread = log2Significance + 2.6},
                                           report_);
        if (!found || !tolerance_.covers(difference(found->seed, seed_))) {
            return std::nullopt;
        }
        return meet({.kind = Kind::Misiurewicz,
                     .period = found->period,
                     .preperiod = found->preperiod,
                     .multiplier = found->multiplier},
                    tolerance_.isExact());
    }

    const Point& seed_;
    const ProgressReport& report_;
    Tolerance tolerance_;
    BigComplex exactSeed_;
    int mostSteps_;
    std::optional<SeedFacts> nearby_;
};

}  // namespace

Verdict judgeSeed(const Point& seed, const ProgressReport& report) {
    return Judge(seed, report).verdict();
}

}  // namespace juliascope
