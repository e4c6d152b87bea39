#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "render/sampling/launch_plan.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

class ReferenceCache;

/// Departures from the usual settings, for the window, benchmarks and tests.
struct RenderOptions {
    static constexpr int usualEdgeThreshold = 64;

    std::optional<Shape> shape;
    bool textbook = false;
    /// The sum of second differences, in 8-bit levels, from which a pixel is an edge. 0 takes all.
    int edgeThreshold = usualEdgeThreshold;
    Seconds launchTime{0.03};
    std::optional<LaunchBudget> budget;
    /// Renderers that share this run one launch at a time between them.
    std::shared_ptr<std::mutex> turn;
    /// The most pixels on the device, and on the host, at one time. Fewer if samples are large.
    std::size_t tilePixels = std::size_t{3840} * 2160;
    /// Whether double counts as slow. Without it, that is measured.
    std::optional<bool> hasSlowDouble;
    /// The picture is for the window, where chaotic pixels need not be the ones that double gives.
    bool isLive = false;
    /// For one renderer, if work on its first reference has begun before there was a device.
    std::shared_ptr<ReferenceCache> references;

    [[nodiscard]] RenderOptions forAnotherThread() const {
        RenderOptions options = *this;
        options.references.reset();
        return options;
    }

    /// For an export while a window is in use. A GPU runs one kernel at a time, and the window's
    /// then wait for no more than one short launch.
    static RenderOptions besideWindow() {
        return {.launchTime = Seconds(0.004),
                .turn = std::make_shared<std::mutex>(),
                .tilePixels = 1 << 20};
    }

    [[nodiscard]] Shape shapeOn(const Device& device) const {
        return shape ? *shape : shapeFor(device);
    }
    /// The least in which a request is drawn right. The device's speeds must have been measured.
    [[nodiscard]] Precision precisionFor(const Request& request, const Compute& compute) const;
    /// A formula gets double where the device has it, unless float is `enough` and can tell its
    /// pixels apart, by itself or with reference orbits.
    [[nodiscard]] Variant variantFor(const Request& request, const Device& device,
                                     Precision enough = Precision::Double) const {
        const bool inDouble =
            device.hasDouble && (enough == Precision::Double || isTooDeep(request.scene, false));
        return textbook ? Variant::textbookFor(request.scene.formula)
                        : Variant::choose(request, shapeOn(device),
                                          inDouble ? Precision::Double : Precision::Float);
    }
};

}  // namespace juliascope
