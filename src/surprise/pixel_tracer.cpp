#include "surprise/pixel_tracer.hpp"

#include "dynamics/critical_start.hpp"
#include "dynamics/orbit_walker.hpp"
#include "dynamics/rough_step.hpp"
#include "formula/formula_orbit.hpp"

namespace juliascope {
namespace {

/// Steps that a pixel may take one at a time.
constexpr int mostPowerSteps = 1500;
constexpr int mostFormulaSteps = 400;

/// Estimates an orbit's distance from the set, and notices when it has come to rest.
class FateWatch {
public:
    explicit FateWatch(const Definition& formula) : formula_(formula) {}

    /// For each point, with its derivative by the spot. True once the orbit has come to rest.
    bool note(Complex z, Complex slope, bool mayRest) {
        constexpr double restingNorm = 1e-12;
        const double size = std::norm(z);
        if (size < 256) {
            steepest_ = std::max(steepest_, std::norm(slope) / std::max(size, 1.0));
        }
        lately_ = mayRest ? std::max(lately_, std::norm(slope)) : 0;
        return std::norm(slope) < restingNorm * lately_;
    }

    [[nodiscard]] PixelFate ended(int steps, Complex z, Complex slope) const {
        const double size = std::abs(z);
        const double outside = size * std::log(size) / std::abs(slope) / 2;
        const bool isFarOut = formula_.ending.radius && size > 16 && std::isfinite(outside);
        return {steps, true, isFarOut ? outside : nearest()};
    }
    [[nodiscard]] PixelFate resting(int steps, bool hasSettled) const {
        return {steps, hasSettled && formula_.showsBasins(), nearest()};
    }

private:
    [[nodiscard]] double nearest() const { return 0.5 / std::sqrt(steepest_); }

    const Definition& formula_;
    double steepest_ = 1e-300;
    double lately_ = 0;
};

/// For any typed formula, in plain doubles.
class PlainTracer final : public PixelTracer {
public:
    explicit PlainTracer(const Scene& scene)
        : scene_(scene),
          formula_(*scene_.formula.definition()),
          orbit_(formula_, scene.parameters),
          seed_(scene.seed.value()),
          center_(scene.view.center.value()),
          right_(scene.view.offsetAt(1).value()),
          up_(scene.view.offsetAt({0, 1}).value()) {}

    PixelFate at(Complex spot) override {
        orbit_.start(center_ + spot.real() * right_ + spot.imag() * up_, seed_);
        FateWatch watch(formula_);
        Complex slope = right_;
        Complex slopeBefore;
        for (int steps = 0;; ++steps, orbit_.step()) {
            const bool rests = watch.note(orbit_.point(), slope, true);
            if (orbit_.hasEnded()) {
                return watch.ended(steps, orbit_.point(), slope);
            }
            if (rests || steps == mostFormulaSteps) {
                return watch.resting(steps, rests);
            }
            Complex next = orbit_.changeOfStep(Op::ZOffset, slope);
            if (formula_.usesPrevious()) {
                next += orbit_.changeOfStep(Op::PreviousOffset, slopeBefore);
            }
            slopeBefore = std::exchange(slope, next);
        }
    }

    std::optional<Precritical> precriticalNear(Complex /*spot*/, double /*reach*/) override {
        return std::nullopt;
    }

private:
    Scene scene_;
    const Definition& formula_;
    FormulaOrbit<double> orbit_;
    Complex seed_;
    Complex center_;
    Complex right_;
    Complex up_;
};

/// For an analytic formula: perturbation with rebasing, as in the deep kernels but in doubles.
class PerturbedTracer final : public PixelTracer {
public:
    PerturbedTracer(const Scene& scene, int mostSteps, const ProgressReport& report)
        : scene_(scene),
          family_(scene.family()),
          step_(family_, scene.seed.value()),
          mostSteps_(mostSteps),
          right_(scene.view.offsetAt(1).value()),
          up_(scene.view.offsetAt({0, 1}).value()) {
        const double log2Finest = scene.view.span.log2() - 24;
        const Point critical = CriticalStart::of(family_, scene.seed, 2 * log2Finest).point;
        ofCritical_ = orbitFrom(critical, critical, true, report);
        if (scene.view.isWithin(critical, 1e-3)) {
            ofView_ = ofCritical_;
        } else {
            ofView_ = orbitFrom(scene.view.center, critical, false, report);
        }
    }

    PixelFate at(Complex spot) override { return follow(spot, 0).first; }

    std::optional<Precritical> precriticalNear(Complex spot, double reach) override {
        return follow(spot, reach).second;
    }

private:
    struct Entry {
        Complex z;
        Complex fromCritical;
        Complex slope;
        Complex bend;  ///< Half the second derivative.
    };
    /// The steps from the entry `first` on are linear up to some entry, for small enough offsets.
    struct Shortcut {
        double norm = 0;
        Complex factor;
    };
    struct Orbit {
        std::vector<Entry> entries;
        int first = 0;
        std::vector<Shortcut> shortcuts;  ///< To each entry from `first` on.
    };

    Orbit orbitFrom(const Point& start, const Point& critical, bool isCritical,
                    const ProgressReport& report) {
        constexpr double nudge = 1e-5;
        const double log2Pixel = scene_.view.span.log2() - 16;
        const auto walker = OrbitWalker::of(family_, scene_.seed, start, log2Pixel);
        const BigComplex exactCritical = toBig(critical, bitsForRadius(2 * log2Pixel));
        Orbit orbit{.first = isCritical ? 1 : 0};
        for (int steps = 0;; ++steps, walker->step()) {
            reportSometimes(report, steps, 0);
            const Complex z = walker->point().value();
            const FloatExp offset =
                family_.power ? walker->point() : (walker->exact() - exactCritical).toFloatExp();
            if (steps > 0 && (walker->hasEnded() || walker->log2Radius() > 0 ||
                              offset.log2() < log2Pixel || steps == mostSteps_)) {
                orbit.entries.push_back({z, offset.value()});
                break;
            }
            const Complex slope =
                walker->hasEnded() ? 0 : walker->derivatives().byPoint.straight.value();
            orbit.entries.push_back(
                {z, offset.value(), slope,
                 (step_.slopeAt(z + nudge) - step_.slopeAt(z - nudge)) / (4 * nudge)});
        }
        findShortcuts(orbit);
        return orbit;
    }

    void findShortcuts(Orbit& orbit) const {
        constexpr double linearNorm = 1e-10;
        Shortcut way{HUGE_VAL, 1};
        for (const Entry& entry : std::span(orbit.entries).subspan(orbit.first)) {
            orbit.shortcuts.push_back(way);
            const double room =
                family_.power ? std::norm(entry.z) : std::norm(entry.slope) / std::norm(entry.bend);
            way = {std::min(way.norm, linearNorm * std::fmin(room, 1.0) / std::norm(way.factor)),
                   way.factor * entry.slope};
            if (!(way.norm > 1e-290)) {
                break;
            }
        }
    }

    std::pair<PixelFate, std::optional<Precritical>> follow(Complex spot, double reach) {
        constexpr double tinyNorm = 1e-10;
        const Definition& formula = *family_.definition;
        FateWatch watch(formula);
        const Orbit* orbit = &ofView_;
        Complex d = spot.real() * right_ + spot.imag() * up_;
        Complex slope = right_;
        Complex before = HUGE_VAL;
        int index = 0;
        for (int steps = 0, singles = 0;; ++steps, ++singles, ++index) {
            if (index == orbit->first) {
                const auto way = std::prev(std::ranges::partition_point(
                    orbit->shortcuts,
                    [&](const Shortcut& one) { return one.norm >= std::norm(d); }));
                const auto length = static_cast<int>(way - orbit->shortcuts.begin());
                d *= way->factor;
                slope *= way->factor;
                index += length;
                steps += length;
            }
            const Complex z = orbit->entries[index].z + d;
            const Complex offset = orbit->entries[index].fromCritical + d;
            const bool isTiny = std::norm(d) < tinyNorm;
            const bool rests = watch.note(z, slope, !isTiny && std::norm(offset) > tinyNorm);
            if (family_.power ? std::norm(z) > 1e4 : !isTiny && step_.endsAt(z, before)) {
                return {watch.ended(steps, z, slope), {}};
            }
            if (std::norm(offset) < reach * reach * std::norm(slope)) {
                return {{}, Precritical{spot - offset / slope, steps}};
            }
            if (rests || singles == (family_.power ? mostPowerSteps : mostFormulaSteps) ||
                steps > 8 * mostSteps_) {
                return {watch.resting(steps, rests), {}};
            }
            if (std::norm(offset) < std::norm(d) || index + 1 == std::ssize(orbit->entries)) {
                orbit = &ofCritical_;
                index = 0;
                d = offset;
            }
            const Entry& entry = orbit->entries[index];
            if (family_.power) {
                slope *= family_.power->slope(z);
                d *= family_.power->meanSlope(entry.z, z);
            } else if (std::norm(d) < tinyNorm) {
                slope *= entry.slope + 2.0 * entry.bend * d;
                d *= entry.slope + entry.bend * d;
            } else {
                slope *= step_.slopeAt(z);
                d = step_.after(z) - orbit->entries[index + 1].z;
            }
            before = z;
            if (!isFinite(d)) {
                return {watch.ended(steps + 1, 0, slope), {}};
            }
        }
    }

    Scene scene_;
    Family family_;
    RoughStep step_;
    int mostSteps_;
    Complex right_;
    Complex up_;
    Orbit ofView_;
    Orbit ofCritical_;
};

}  // namespace

std::unique_ptr<PixelTracer> PixelTracer::of(const Scene& scene, int mostSteps,
                                             const ProgressReport& report) {
    constexpr double log2PlainSpan = -34;
    constexpr double log2FinestImage = -440;  // Its square is still a double.
    if (scene.formula.isUsersFile() || scene.isParameterPlane()) {
        return nullptr;
    }
    const double log2Span = scene.view.span.log2();
    if (canDouble(scene)) {
        const std::optional<Power>& power = scene.formula.definition()->power;
        return log2Span * (power ? power->degree : 2) > log2FinestImage
                   ? std::make_unique<PerturbedTracer>(scene, mostSteps, report)
                   : nullptr;
    }
    return log2Span > log2PlainSpan ? std::make_unique<PlainTracer>(scene) : nullptr;
}

bool canDouble(const Scene& scene) {
    return scene.formula.has(Ability::Analytic) && scene.formula.usesSeed() &&
           (scene.formula.has(Ability::Power) ||
            CriticalStart::of(scene.family(), scene.seed, 0).order == 2);
}

}  // namespace juliascope
