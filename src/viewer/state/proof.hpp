#pragma once

#include <memory>

#include "base/clock.hpp"
#include "formats/outputs/rgb_picture.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// A part of the picture that an export would give, pixel for pixel, and how long that would take.
struct Proof {
    Size room;  ///< That the window has for it.
    /// Where the part lies, as shares of the way from left to right and from top to bottom.
    double across = 0.5;
    double down = 0.5;

    std::shared_ptr<const RgbPicture> picture;  ///< The latest, which may be of another part.
    bool isCurrent = false;
    std::optional<Seconds> exportTime;
    std::string problem;

    [[nodiscard]] Rect partOf(Size frame) const {
        const Size size{std::min(room.width, frame.width), std::min(room.height, frame.height)};
        return {static_cast<int>(across * (frame.width - size.width)),
                static_cast<int>(down * (frame.height - size.height)), size};
    }
};

}  // namespace juliascope
