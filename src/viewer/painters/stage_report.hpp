#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "formats/outputs/rgb_picture.hpp"
#include "render/figure/findings.hpp"
#include "render/orbit_tracer.hpp"

namespace juliascope {

/// What panels may know of the work on the device.
struct StageReport {
    std::string_view activity;  ///< Empty once the picture is complete.
    bool hasPicture = false;
    bool isHeldUp = false;  ///< The picture has long been waiting for a program or a reference.
    double progress = 1;
    int limit = 0;
    double undecided = 0;    ///< The share of the picture that has not settled by that limit.
    std::string whyUnknown;  ///< See Samples.
    std::optional<TracedOrbit> cursorOrbit;
    std::optional<TracedOrbit> criticalOrbit;
    std::shared_ptr<const Findings> findings;  ///< Of the figure; never null.

    /// A few points always lie too near the boundary.
    [[nodiscard]] bool hasSettled() const { return undecided < 0.003; }

    /// Fills OpenGL's viewport. It is empty while there is nothing to show.
    using Drawing = std::function<void()>;
    Drawing map;
    std::function<Drawing(const Scene&)> thumbnail;
    /// For a preset of the gallery. It is never empty.
    std::function<Drawing(const std::string& preset)> shippedPicture;
    /// For one picture from the host in a frame.
    std::function<Drawing(const std::shared_ptr<const RgbPicture>&)> picture;
};

}  // namespace juliascope
