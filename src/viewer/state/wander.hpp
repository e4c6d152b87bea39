#pragma once

#include "render/request.hpp"
#include "travel/timeline.hpp"
#include "viewer/state/surprises.hpp"

namespace juliascope {

/// Travels from find to find for ever. It holds one journey at a time.
class Wander {
public:
    explicit Wander(bool records) : records_(records) {}

    struct Frame {
        Scene scene;
        std::optional<Film> toRecord;  ///< The journey that starts with this frame.
    };

    /// Empty while it waits at `scene` for the next find.
    std::optional<Frame> advance(const Scene& scene, double seconds, Surprises& surprises);

    /// The deep end of the zoom that is under way.
    [[nodiscard]] std::optional<Focus> focus() const;
    /// In a dissolve, the scene that shows through the frame's.
    [[nodiscard]] const std::optional<Exposure>& fainter() const { return fainter_; }

private:
    struct Journey {
        Film film;
        Timeline timeline;
    };

    bool records_;
    std::optional<Task<Journey>> planning_;
    std::optional<Journey> journey_;
    double time_ = 0;
    std::optional<Exposure> fainter_;
};

}  // namespace juliascope
