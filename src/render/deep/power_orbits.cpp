#include "render/deep/power_orbits.hpp"

#include "dynamics/critical_orbit.hpp"
#include "dynamics/cycle_watch.hpp"
#include "dynamics/power_walker.hpp"
#include "dynamics/sensitivity.hpp"
#include "render/deep/orbit_recorder.hpp"
#include "render/deep/reference.hpp"

namespace juliascope {
namespace {

/// No BLA passes a point that is on its way out.
constexpr double farthestSkipped = 16;

class PowerRecorder {
public:
    PowerRecorder(const Recipe& recipe, int count, const Linear& image = {})
        : recipe_(recipe),
          power_(recipe.family.power.value()),
          recorder_(recipe, recipe.mostEntries, count, image),
          bounds_{.bailout = std::min(recipe.bailout, farthestSkipped)},
          isOfZero_(recipe.isOfSeeds() || recipe.start.isZero()),
          log2Farthest_(isOfZero_ ? endlessRadius : recipe.log2Reach + image.log2()) {
        if (!recipe.isOfSeeds()) {
            const std::vector<Disc> discs =
                trapDiscs(criticalFate(recipe.seed.value(), power_), shadingDiscRadius);
            bounds_.trap = discs.empty() ? Disc{} : discs.front();
        }
    }

    [[nodiscard]] const OrbitRecorder& sofar() const { return recorder_; }
    [[nodiscard]] bool hasTrap() const { return bounds_.trap.radius > 0; }
    /// The orbit of 0 takes over from all others, so it must have a step.
    [[nodiscard]] bool isWellInsideTrap(const FloatExp& z) const {
        const Disc& trap = bounds_.trap;
        return recorder_.count() > 0 && Disc{trap.center, trap.radius / 2}.contains(z.value());
    }

    /// True if that was the last point.
    bool add(const PowerWalker& walker, bool completes) {
        const bool isLast = noteEnd(completes);
        const bool hasEntry = add(walker.point(), walker.log2Size(), walker.derivatives(),
                                  walker.log2LinearRadius(), isLast);
        if (hasEntry && !power_.isAnalytic()) {
            const auto [x, y] = walker.exact().parts();
            parts_.push_back(std::bit_cast<kernel::Coefficient>(kernel::PointParts{
                splitIntoFloats({x.mantissa().real(), y.mantissa().real()}).first,
                static_cast<int>(x.exponent()), static_cast<int>(y.exponent())}));
        }
        return isLast;
    }

    /// For a power without a fold.
    bool add(const FloatExp& z, bool completes) {
        const bool isLast = noteEnd(completes);
        add(z, z.log2(), {{power_.slope(z)}}, log2LinearRadiusOf(power_, z.log2()), isLast);
        return isLast;
    }

    ReferenceOrbit finish(std::optional<ReferenceOrbit::Trap> fineTrap = {}) {
        ReferenceOrbit orbit = recorder_.finish();
        orbit.records = std::move(parts_);
        orbit.bounds = bounds_;
        orbit.complete = completes_;
        orbit.isCutShort = !completes_ && orbit.steps() < recipe_.steps;
        orbit.fineTrap = fineTrap;
        orbit.gain = gain_.gain();
        return orbit;
    }

private:
    bool noteEnd(bool completes) {
        completes_ = completes;
        return completes || recorder_.count() >= recipe_.steps || recorder_.isFull();
    }

    bool add(const FloatExp& z, double log2Size, const Derivatives& derivatives, double log2Linear,
             bool isLast) {
        // The kernel takes BLAs only for offsets that it keeps as floatexps.
        const int log2Tiny = tinyExponent(power_, -recipe_.depth) - 5;
        const bool isAtZero = isOfZero_ && recorder_.count() == 0;
        const double radius = bounds_.passes(z.value(), 0) && !z.isZero() ? log2Linear : noRadius;
        const double log2Slope = power_.log2Slope(log2Size);
        const bool hasEntry = recorder_.add(
            {.entry = {.point = z, .log2Slope = log2Slope, .log2Clearance = log2Size},
             .derivatives = derivatives,
             .log2Radius = radius,
             .log2SeedRadius = endlessRadius,
             .log2PixelRadius = radius - static_cast<double>(recorder_.image().now.exponent() + 1),
             .isAlwaysLinear = recorder_.count() >= stepsBeforeLeaps &&
                               log2Farthest_ < std::min<double>(radius, log2Tiny),
             .needsEntry = isLast});
        if (!isAtZero) {
            // A pixel that is further from the reference than 0 is has rebased.
            log2Farthest_ = radiusAfterStep(power_, std::min(log2Farthest_, log2Size), log2Size,
                                            recipe_.isOfSeeds() ? recipe_.log2Reach : noRadius);
        }
        if (isOfZero_ && !isAtZero && !isLast) {
            gain_.step(log2Slope);
        }
        return hasEntry;
    }

    const Recipe& recipe_;
    Power power_;
    OrbitRecorder recorder_;
    ReferenceOrbit::Bounds bounds_;
    bool isOfZero_;
    double log2Farthest_;  // That any pixel can be from the reference, while it follows that.
    std::vector<kernel::Coefficient> parts_;
    GainMeter gain_;
    bool completes_ = false;
};

ReferenceOrbit juliaOrbit(const Recipe& recipe, const ProgressReport& report) {
    const Power power = recipe.family.power.value();
    PowerRecorder recorder(recipe, 0);
    CycleWatch cycles(power);
    for (PowerWalker walker(power, recipe.seed, recipe.start, -recipe.depth);; walker.step()) {
        const int count = recorder.sofar().count();
        reportSometimes(report, count,
                        std::max(1 + walker.log2Radius() / recipe.depth,
                                 static_cast<double>(count) / recipe.steps));
        const auto capture = recorder.hasTrap() ? std::nullopt : cycles.look(walker.point());
        if (recorder.add(walker, walker.hasEnded() || walker.log2Radius() > 0 ||
                                     recorder.isWellInsideTrap(walker.point()) || capture)) {
            return capture ? recorder.finish({{capture->log2Radius, capture->period}})
                           : recorder.finish();
        }
    }
}

/// It ends as soon as the view covers 0, at the lowest period within the view. Every pixel can then
/// go back to its start and lose nothing, as if it were the orbit of that minibrot's centre.
ReferenceOrbit parameterOrbit(const Recipe& recipe, const ProgressReport& report) {
    PowerRecorder recorder(recipe, 1);
    const OrbitRecorder& sofar = recorder.sofar();
    // One that is attracted first goes on to its cycle's point nearest 0, for the same reason.
    std::optional<long> goalExponent;
    std::array<long, 2>
        nearestLately{};  // Since the last but one power of two, and since the last.
    for (PowerWalker walker(recipe.family.power.value(), recipe.seed, recipe.seed, -recipe.depth,
                            -recipe.depth);
         ; walker.step()) {
        const int count = sofar.count();
        reportSometimes(report, count, static_cast<double>(count) / recipe.steps);
        const long exponent = walker.point().exponent();
        nearestLately = std::has_single_bit(static_cast<unsigned>(count))
                            ? std::array{count > 1 ? nearestLately[1] : exponent, exponent}
                            : std::array{nearestLately[0], std::min(nearestLately[1], exponent)};
        if (!goalExponent && sofar.log2Slope() < log2AttractingSlope(count)) {
            goalExponent = std::ranges::min(nearestLately);
        }
        const bool coversZero = exponent < sofar.image().now.exponent() - recipe.spanDepth;
        if (recorder.add(walker, coversZero || walker.hasEnded() ||
                                     (goalExponent && exponent <= *goalExponent + 1))) {
            return recorder.finish();
        }
    }
}

}  // namespace

ReferenceOrbit powerOrbit(const Recipe& recipe, const ProgressReport& report) {
    return recipe.isOfSeeds() ? parameterOrbit(recipe, report) : juliaOrbit(recipe, report);
}

ReferenceOrbit powerOrbitAlong(const Recipe& recipe, const Track& track) {
    const Power power = recipe.family.power.value();
    const Complex seed = track.seed().value();
    const Track::Tail tail = track.tail();
    PowerRecorder recorder(recipe, tail.first, {tail.extent / track.extent()});
    // Beyond the track's end offsets are large, and a double's rounding is nothing to them.
    constexpr int mostFurtherSteps = 1 << 16;
    double log2Radius = tail.extent.log2() - std::log2(maxSide) - trackSpareBits;
    Complex z;
    for (int index = 0;; ++index) {
        z = index < std::ssize(tail.points) ? tail.points[index] : power.step(z, seed);
        const FloatExp point(z);
        if (recorder.add(point, log2Radius > 0 || std::abs(z) > escapeRadius ||
                                    recorder.isWellInsideTrap(point) ||
                                    index > std::ssize(tail.points) + mostFurtherSteps)) {
            return recorder.finish();
        }
        log2Radius = radiusAfterStep(power, log2Radius, point.log2());
    }
}

}  // namespace juliascope
