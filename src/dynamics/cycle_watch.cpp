#include "dynamics/cycle_watch.hpp"

#include "dynamics/orbit.hpp"

namespace juliascope {

std::optional<CycleWatch::Trap> CycleWatch::look(const std::vector<Scaled>& orbit) {
    const std::size_t latest = orbit.size() - 1;
    if (latest == landmark_) {
        return std::nullopt;
    }
    const double log2Magnitude = orbit.back().log2();
    const bool returns = log2Magnitude + log2Slope_ < 0;
    const std::optional<Trap> trap = returns ? trapSinceLandmark(orbit) : std::nullopt;
    if (returns && latest >= 2 * landmark_) {
        landmark_ = latest;
        log2Slope_ = 0;
    } else {
        log2Slope_ += log2Magnitude + 1;
    }
    return trap;
}

std::optional<CycleWatch::Trap> CycleWatch::trapSinceLandmark(
    const std::vector<Scaled>& orbit) const {
    // The steps since the landmark take z to about end + slope z².
    const Scaled& landmark = orbit[landmark_];
    const double multiplier = std::exp2(landmark.log2() + 1 + log2Slope_);
    if (multiplier > 0.999) {
        return std::nullopt;
    }
    const double log2Room = std::log2((1 - multiplier) / 4);
    const double log2Radius = std::min(log2Room - log2Slope_, -4.0);
    const double log2Shift = (orbit.back() - landmark).log2();
    if (log2Shift > log2Radius + log2Room) {
        return std::nullopt;
    }
    double log2Image = log2Radius;
    for (std::size_t index = landmark_; index + 1 < orbit.size(); ++index) {
        log2Image = radiusAfterStep(log2Image, orbit[index].log2());
    }
    if (std::exp2(log2Image - log2Radius) + std::exp2(log2Shift - log2Radius) >= 1) {
        return std::nullopt;
    }
    // Half of it fits about the latest point.
    return Trap{static_cast<int>(orbit.size() - 1 - landmark_), log2Radius - 1};
}

}  // namespace juliascope
