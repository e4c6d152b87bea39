#include "dynamics/probing.hpp"

#include <algorithm>
#include <vector>

#include "dynamics/distance_estimate.hpp"
#include "dynamics/rough_walker.hpp"

namespace juliascope {
namespace {

/// The steps that a view's points share may be this many bits further from linear than a BLA.
constexpr double slackBits = 4;
constexpr double stageBits = 12;

/// An orbit that ends.
struct Probe {
    Complex spot;
    int steps = 0;
    double distance = 0;  ///< From the set, in spans.
};

/// Follows the points of one view from where they stop sharing their steps.
class Prober {
public:
    Prober(const Scene& scene, const View& view, const ProgressReport& report)
        : family_(scene.family()),
          view_(view),
          seed_(scene.isParameterPlane() ? view.center.value() : scene.seed.value()),
          seedExtent_(scene.isParameterPlane() ? view.extent() : FloatExp()),
          image_{{view.extent()}},
          report_(report) {
        const double log2Span = view.span.log2();
        if (!scene.isParameterPlane()) {
            shared_ = OrbitWalker::of(family_, scene.seed, view.center, log2Span - 2 * stageBits);
        } else if (log2Span < slackBits - linearBits) {
            std::tie(shared_, image_) =
                OrbitWalker::ofSeed(family_, view.center, log2Span - 2 * stageBits);
            previous_ = shared_->point().value();
            image_.now = image_.now * Linear{seedExtent_};
            image_ = afterFirstStep(*shared_, image_);
        }
        if (!family_.power) {
            rough_.emplace(family_, scene.isParameterPlane());
        }
        for (int step = 0; shared_ && step < -256 * log2Span && !shared_->hasEnded() &&
                           image_.now.log2() < shared_->log2LinearRadius() + slackBits;
             ++step) {
            throwIfCancelled(report);
            image_ = image_.after(shared_->derivatives(), seedExtent_);
            previous_ = shared_->point().value();
            shared_->step();
        }
    }

    /// Empty if it takes so long that pictures there would be slow.
    std::optional<Probe> at(Complex spot) {
        // Doubles can tell the finest probes of so large a view apart.
        constexpr double log2RoughSpan = -28;
        throwIfCancelled(report_);
        const FloatExp way(spot);
        const Complex seed = seed_ + (seedExtent_ * way).value();
        if (!shared_ && rough_) {
            rough_->orbit().startAtCriticalPoint(seed);
            return followed(spot, *rough_, afterFirstStep(*rough_, Tangent{Linear{FloatExp()}}));
        }
        if (!shared_) {
            const auto walker = OrbitWalker::ofSeed(family_, view_.pointAt(spot), -64).first;
            return followed(spot, *walker, afterFirstStep(*walker, Tangent{Linear{FloatExp()}}));
        }
        if (shared_->hasEnded()) {
            return std::nullopt;
        }
        if (rough_ && image_.now.log2() > log2RoughSpan + std::max(shared_->point().log2(), 0.0) &&
            shared_->point().log2() < 64) {
            rough_->orbit().start((shared_->point() + image_.now(way)).value(), seed,
                                  previous_ + image_.before(way).value());
            return followed(spot, *rough_, image_);
        }
        const auto walker = shared_->beside(image_.now(way), image_.before(way), seedExtent_ * way,
                                            std::min(image_.now.log2(), 0.0) - 2 * stageBits);
        return followed(spot, *walker, image_);
    }

private:
    /// Takes that step of the parameter plane, which is flat.
    template <typename Walker>
    Tangent afterFirstStep(Walker& walker, Tangent slope) const {
        if (!walker.hasEnded()) {
            slope = slope.after(walker.derivatives(), seedExtent_);
            walker.step();
        }
        return slope;
    }

    template <typename Walker>
    std::optional<Probe> followed(Complex spot, Walker& walker, Tangent slope) const {
        // A formula's steps are slower, and few of its dives come to deep minibrots.
        const int mostSteps = family_.power ? 3000 : 1000;
        const double log2Settled = family_.power ? -256 : -48;
        const bool endsBySettling = !family_.power && family_.definition->ending.settles;
        DistanceEstimate distance(family_);
        Tangent byPoint;
        double log2Steepest = 0;
        for (int steps = 0; steps < mostSteps; walker.step(), ++steps) {
            distance.note(walker.point().log2(), slope.now.log2());
            const bool hasSettled = byPoint.now.log2() < log2Steepest + log2Settled;
            if (walker.hasEnded() || (hasSettled && endsBySettling)) {
                return Probe{spot, steps, std::exp2(distance.log2AtEnd())};
            }
            if (hasSettled) {
                break;
            }
            const Derivatives step = walker.derivatives();
            slope = slope.after(step, seedExtent_);
            byPoint = byPoint.after(step);
            log2Steepest = family_.power ? 0 : std::max(log2Steepest, byPoint.now.log2());
        }
        return std::nullopt;
    }

    Family family_;
    View view_;
    Complex seed_;
    FloatExp seedExtent_;
    /// Null in a wide view of the parameter plane, whose points share no step.
    std::unique_ptr<OrbitWalker> shared_;
    Tangent image_;  // From a spot to its offset from that orbit.
    Complex previous_;
    std::optional<RoughWalker> rough_;  // Unless the formula is a power.
    const ProgressReport& report_;
};

std::vector<Probe> probesWithin(Prober& prober, Complex middle, double radius) {
    constexpr int spots = 64;
    std::vector<Probe> probes;
    for (int index = 0; index < spots; ++index) {
        const double reach = radius * std::sqrt((index + 0.5) / spots);
        if (const auto probe = prober.at(middle + std::polar(reach, goldenAngle * index))) {
            probes.push_back(*probe);
        }
    }
    return probes;
}

/// A spot within 2^-stageBits of the edge, as near the middle as it can be.
std::optional<Complex> spotOnEdge(Prober& prober, double radius) {
    constexpr double closing = 8;
    // The quickest orbits start at outer tips, and the slowest in gates.
    constexpr double rank = 0.65;
    Complex middle;
    for (int round = 0; round < 24 && radius < 4; ++round) {
        std::vector<Probe> probes = probesWithin(prober, middle, radius);
        if (probes.empty()) {
            radius *= 3;
            continue;
        }
        const Probe nearest = std::ranges::min(probes, {}, &Probe::distance);
        std::erase_if(probes,
                      [&](const Probe& probe) { return 2 * closing * probe.distance > radius; });
        if (probes.empty()) {
            middle = nearest.spot;
            radius = std::min(2 * nearest.distance, 4 * radius);
            continue;
        }
        std::ranges::stable_sort(probes, {}, &Probe::steps);
        middle = probes[static_cast<std::size_t>(rank * static_cast<double>(probes.size()))].spot;
        radius /= closing;
        if (radius < std::exp2(-stageBits)) {
            return middle;
        }
    }
    return std::nullopt;
}

}  // namespace

Point probeForEdge(const Scene& scene, Complex spot, int doublings, const ProgressReport& report) {
    const double log2End = std::max(std::min(scene.view.span.log2(), 0.0) - doublings,
                                    minSpanExponent * std::log2(10.0) + 1);
    View view{scene.view.pointAt(spot), scene.view.span};
    double radius = 0.04;
    const int mostMisses = scene.formula.has(Ability::Power) ? 48 : 24;
    // In an empty view the set is further off, so ever larger ones are tried.
    for (int misses = 0; view.span.log2() > log2End && misses < mostMisses; radius = 0.5) {
        const double log2Span = view.span.log2();
        Prober prober(scene, view, report);
        if (const std::optional<Complex> found = spotOnEdge(prober, radius)) {
            view = {view.pointAt(*found), spanFromLog2(log2Span - stageBits + 1)};
        } else {
            view.span =
                spanFromLog2(std::min(log2Span + std::max(std::exp2(++misses / 2.0), 2.0), 2.0));
        }
    }
    return view.center;
}

}  // namespace juliascope
