#include "viewer/state/wander.hpp"

#include <numeric>

#include "surprise/journey.hpp"

namespace juliascope {

std::optional<Wander::Frame> Wander::advance(const Scene& scene, double seconds,
                                             Surprises& surprises) {
    time_ += seconds;
    // The next journey is planned during the rest at the end of this one.
    const bool hasArrived = !journey_ || time_ >= journey_->film.keyframes.back().time;
    if (hasArrived && !planning_ && surprises.prepare(scene)->ready()) {
        const Scene& from = journey_ ? journey_->film.keyframes.back().scene : scene;
        planning_.emplace([film = journeyBetween(from, surprises.take(scene).candidate.scene)](
                              const ProgressReport& report) {
            Journey journey{film, Timeline(film)};
            // This finds the seed's way, which no frame should wait for.
            journey.timeline.at(std::midpoint(film.keyframes[1].time, film.keyframes[2].time),
                                report);
            return journey;
        });
    }
    std::optional<Film> toRecord;
    if (planning_ && planning_->ready() && (!journey_ || time_ >= journey_->film.end())) {
        journey_ = std::exchange(planning_, std::nullopt)->take();
        time_ = 0;
        toRecord = records_ ? std::optional(journey_->film) : std::nullopt;
    }
    if (!journey_) {
        return std::nullopt;
    }
    const std::vector<Exposure> parts = journey_->timeline.at(time_);
    fainter_ = parts.size() > 1 ? std::optional(parts.back()) : std::nullopt;
    return Frame{parts.front().scene, toRecord};
}

std::optional<Focus> Wander::focus() const {
    if (!journey_) {
        return std::nullopt;
    }
    const std::vector<Keyframe>& keyframes = journey_->film.keyframes;
    const View& view =
        (time_ < keyframes[1].time ? keyframes.front() : keyframes.back()).scene.view;
    return Focus{view.center, static_cast<int>(-view.span.log2())};
}

}  // namespace juliascope
