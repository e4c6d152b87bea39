#include "render/deep/formula_links.hpp"

#include "dynamics/critical_point.hpp"

namespace juliascope {
namespace {

constexpr int mostOrbits = 32;
constexpr int mostFailedSearches = 64;

/// A view that is larger when it covers a critical point has grown, and needs no reference.
constexpr double log2FarthestLink = -3;
constexpr double log2MinorLink = -10;

bool isFlat(const StepModel& step) {
    return step.derivatives().byPoint.log2() < -12;
}

}  // namespace

FormulaLinks::FormulaLinks(const Recipe& recipe, BigComplex seed, double log2Radius)
    : recipe_(recipe), seed_(std::move(seed)), log2Radius_(log2Radius) {
    const OffsetForm& form = *recipe.form();
    if (form.isAnalytic || form.remembers()) {
        return;
    }
    // Nothing searches for the critical points of a step with a fold, but folds mostly meet at 0.
    if (isFlat(FormulaWalker(recipe.family, seed_, {}, -64).model())) {
        criticalPoints_.emplace_back();
    }
}

void FormulaLinks::noteOwnStart(const FormulaWalker& walker) {
    if (isFlat(walker.model()) && !walker.model().form().remembers()) {
        criticalPoints_.insert(criticalPoints_.begin(), {walker.exact(), 0});
        meetsFlatterPoint_ = meetsFlatterPoint_ || isFlatterThanSquare(walker.model());
    }
}

bool FormulaLinks::hasRoom() const {
    return orbitCount() < mostOrbits;
}

std::optional<Link> FormulaLinks::toCriticalPoint(const FormulaWalker& walker,
                                                  double log2Farthest) {
    if (walker.model().form().remembers()) {
        return std::nullopt;
    }
    CriticalPoint* near = criticalPointNear(walker, std::min(log2Farthest + 1, log2FarthestLink));
    if (near == nullptr || (!near->orbit && !hasRoom())) {
        return std::nullopt;
    }
    const FloatExp offset = (walker.exact() - near->point).toFloatExp();
    if (!near->orbit) {
        near->orbit = orbitCount();
        meetsFlatterPoint_ = meetsFlatterPoint_ || isFlatterThanSquare(walker.model());
        sources_.push_back({.origin = {near->point}, .log2Radius = 0, .isMinor = true});
    }
    if (*near->orbit > 0) {
        Source& source = sources_[*near->orbit - 1];
        source.log2Radius = std::min(source.log2Radius, walker.log2Radius());
        source.isMinor = source.isMinor && offset.log2() > log2MinorLink;
    }
    return Link{.orbit = *near->orbit, .offset = offset};
}

FormulaLinks::CriticalPoint* FormulaLinks::knownWithin(const BigComplex& z, double log2Distance) {
    CriticalPoint* nearest = nullptr;
    for (CriticalPoint& known : criticalPoints_) {
        // Of two that are the same point, the first is the view's own start.
        if (const double distance = (z - known.point).toFloatExp().log2();
            distance < log2Distance) {
            log2Distance = distance - 0.1;
            nearest = &known;
        }
    }
    return nearest;
}

FormulaLinks::CriticalPoint* FormulaLinks::criticalPointNear(const FormulaWalker& walker,
                                                             double log2Distance) {
    if (!walker.model().form().isAnalytic) {
        return knownWithin(walker.exact(), log2Distance);
    }
    const std::optional<FloatExp> way = wayToCriticalPoint(walker.model());
    if (!way || way->log2() > log2Distance) {
        return nullptr;
    }
    if (CriticalPoint* known = knownWithin(walker.exact(), way->log2() + 2)) {
        return known;
    }
    if (!hasRoom() || failedSearches_ == mostFailedSearches) {
        return nullptr;
    }
    const double log2Radius = std::min(walker.log2Radius(), log2Radius_);
    std::optional<BigComplex> found =
        criticalPointFrom(recipe_.family, seed_, walker.exact(), log2Radius);
    if (!found) {
        ++failedSearches_;
        return nullptr;
    }
    CriticalPoint* known = knownWithin(*found, log2Radius_ + 8);
    return known != nullptr ? known : &criticalPoints_.emplace_back(CriticalPoint{*found});
}

std::optional<Link> FormulaLinks::acrossCut(const FormulaWalker& walker, double log2Farthest) {
    const std::optional<FloatExp> way = hasRoom() ? walker.model().wayAcrossCut() : std::nullopt;
    if (!way || way->log2() > std::min(log2Farthest + 2, walker.model().log2Scale() - 4)) {
        return std::nullopt;
    }
    const Link link{orbitCount(), walker.isAtPixel(), -*way};
    sources_.push_back(
        {.origin = {walker.exact() + toBig(*way, 64), walker.exactPrevious(), walker.isAtPixel()},
         // The origin's own small move must not take it back across.
         .log2Radius = std::min(walker.log2Radius(), way->log2() + 8),
         .log2Farthest = log2OfSum(log2Farthest, way->log2()),
         .isMinor = way->log2() > log2MinorLink});
    return link;
}

}  // namespace juliascope
