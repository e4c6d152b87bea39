#include "dynamics/cycle_watch.hpp"

#include "dynamics/power_walker.hpp"

namespace juliascope {

std::optional<CycleWatch::Capture> CycleWatch::look(const FloatExp& z) {
    const double log2Magnitude = z.log2();
    const bool returns = count_ > 0 && (power_.degree - 1) * log2Magnitude + log2Slope_ < 0;
    const std::optional<Capture> trap = returns ? trapSinceLandmark(z) : std::nullopt;
    if (count_ == 0 || (returns && count_ / 2 >= landmarkCount_)) {
        landmark_ = z;
        landmarkCount_ = count_;
        log2Slope_ = 0;
        log2Strain_ = noRadius;
    } else {
        log2Strain_ = log2OfSum(log2Strain_, log2Slope_ - log2Magnitude);
        log2Slope_ += power_.log2Slope(log2Magnitude);
    }
    ++count_;
    return trap;
}

std::optional<CycleWatch::Capture> CycleWatch::trapSinceLandmark(const FloatExp& z) const {
    // The steps since the landmark take z to about end + slope z^n.
    const double multiplier = std::exp2(power_.log2Slope(landmark_.log2()) + log2Slope_);
    if (multiplier > 0.999) {
        return std::nullopt;
    }
    const double log2Room = std::log2((1 - multiplier) / 4);
    const double log2Radius =
        std::min((log2Room - log2Slope_) / (power_.degree - 1) - (power_.degree > 2 ? 1 : 0), -4.0);
    const double log2Shift = (z - landmark_).log2();
    if (log2Shift > log2Radius + log2Room) {
        return std::nullopt;
    }
    // The later steps bend the disc's first image by no more than the factor 1 / (1 - strain).
    const double log2First = radiusAfterStep(power_, log2Radius, landmark_.log2());
    const double strain = (power_.degree - 1) * std::exp2(log2First + log2Strain_) / 2;
    const double image = std::exp2(log2First + log2Slope_ - log2Radius) / (1 - strain);
    if (strain > 0.5 || image + std::exp2(log2Shift - log2Radius) >= 1) {
        return std::nullopt;
    }
    // Half of it fits about the latest point.
    return Capture{count_ - landmarkCount_, log2Radius - 1};
}

}  // namespace juliascope
