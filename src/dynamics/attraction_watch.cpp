#include "dynamics/attraction_watch.hpp"

namespace juliascope {

std::optional<AttractionWatch::Capture> AttractionWatch::look(const FormulaWalker& walker,
                                                              const StepBounds& bounds) {
    if (const auto capture = steps_ > 0 ? captureAt(walker) : std::nullopt) {
        return capture;
    }
    // The landmark settles on a cycle's flattest point, where its basin is widest. As in Brent's
    // method, it also moves each time that the count has doubled.
    const StepModel& step = walker.model();
    const double log2Slope = step.derivatives().byPoint.log2();
    double bend = bounds.bend;
    if (steps_ >= nextLandmark_ || log2Slope < log2LandmarkSlope_) {
        nextLandmark_ = steps_ >= nextLandmark_ ? 2 * steps_ + 1 : nextLandmark_;
        landmarkSteps_ = steps_;
        landmark_ = walker.exact();
        beforeLandmark_ = walker.exactPrevious();
        log2LandmarkSlope_ = log2Slope;
        remembers_ = step.form().remembers();
        byLandmark_ = {};
        byEarlier_ = {{FloatExp()}, {}};
        log2Curvature_ = noRadius;
        bend = step.wideBounds().bend;
    }
    const double before = log2Multiplier();
    byLandmark_ = byLandmark_.after(step.derivatives());
    if (remembers_) {
        byEarlier_ = byEarlier_.after(step.derivatives());
    }
    log2Curvature_ = log2OfSum(log2Curvature_, bend + 2 * before - log2Multiplier());
    ++steps_;
    return std::nullopt;
}

std::optional<AttractionWatch::Capture> AttractionWatch::captureAt(
    const FormulaWalker& walker) const {
    constexpr double log2Margin = 6;
    constexpr double log2CoarseBend = 9;
    constexpr double log2Widest = -5;
    const double multiplier = log2Multiplier();
    if (multiplier > -1e-9) {
        return std::nullopt;
    }
    const double room = std::log2(1 - std::exp2(multiplier));
    const double bend = std::max(multiplier + log2Curvature_, 0.0);
    double gap = (walker.exact() - landmark_).toFloatExp().log2();
    if (remembers_) {
        gap = std::max(gap, (walker.exactPrevious() - beforeLandmark_).toFloatExp().log2());
    }
    if (gap + bend > 2 * room - log2Margin) {
        return std::nullopt;
    }
    return Capture{std::min(room - bend - 3, log2Widest), static_cast<int>(steps_ - landmarkSteps_),
                   bend < log2CoarseBend};
}

double AttractionWatch::log2Multiplier() const {
    if (!remembers_) {
        return byLandmark_.now.log2MostStretch();
    }
    const auto sizeOf = [&](Linear Tangent::*part) {
        return log2OfSum((byLandmark_.*part).log2MostStretch(),
                         (byEarlier_.*part).log2MostStretch());
    };
    return std::max(sizeOf(&Tangent::now), sizeOf(&Tangent::before));
}

}  // namespace juliascope
