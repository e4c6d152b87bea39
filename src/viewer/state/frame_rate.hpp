#pragma once

#include <optional>

namespace juliascope {

/// How many frames really reach the screen in a second, while the picture moves.
class FrameRate {
public:
    /// Call it as each frame is shown, with the time since the one before.
    void count(double seconds, bool moving) {
        // The time before the first frame of a movement was spent at rest.
        if (!moving || !moving_) {
            frames_ = 0;
            seconds_ = 0;
            perSecond_ = 0;
            moving_ = moving;
            return;
        }
        ++frames_;
        seconds_ += seconds;
        if (seconds_ >= (perSecond_ > 0 ? steadySeconds : firstSeconds)) {
            perSecond_ = frames_ / seconds_;
            frames_ = 0;
            seconds_ = 0;
        }
    }

    /// Empty at rest.
    [[nodiscard]] std::optional<double> perSecond() const {
        return perSecond_ > 0 ? std::optional(perSecond_) : std::nullopt;
    }

private:
    /// A figure stays for long enough to be read.
    static constexpr double steadySeconds = 0.5;
    static constexpr double firstSeconds = 0.1;

    bool moving_ = false;
    int frames_ = 0;
    double seconds_ = 0;
    double perSecond_ = 0;
};

}  // namespace juliascope
