#pragma once

#include <optional>

#include "render/sampling/launch_plan.hpp"

namespace juliascope {

/// Departures from the usual settings, for the window, benchmarks and tests.
struct RenderOptions {
    std::optional<Shape> shape;
    bool textbook = false;
    /// The sum of second differences, in 8-bit levels, from which a pixel is an edge. 0 takes all.
    int edgeThreshold = 64;
    Seconds launchTime{0.03};
    std::optional<LaunchBudget> budget;

    [[nodiscard]] Shape shapeOn(const Device& device) const {
        return shape ? *shape : shapeFor(device);
    }
    [[nodiscard]] Variant variantFor(const Request& request, const Device& device) const {
        return textbook ? Variant{Iteration::Textbook}
                        : Variant::choose(request, shapeOn(device), device.hasDouble);
    }
};

}  // namespace juliascope
