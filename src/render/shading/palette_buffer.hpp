#pragma once

#include <array>
#include <optional>
#include <vector>

#include "compute/scratch_buffer.hpp"
#include "render/shading/colors.hpp"

namespace juliascope {

/// The palette as a kernel looks it up, with `encode` applied to its linear light.
std::vector<std::array<float, 4>> paletteTable(const Palette& palette, double (*encode)(double));

/// The tables that kernels/shading.cl reads. Each is uploaded only when it changes.
class PaletteBuffer {
public:
    explicit PaletteBuffer(const Compute& compute) : buffer_(compute) {}

    const cl::Buffer& load(const Colors& colors);

    /// The turns across which the loaded palette is everywhere nearly straight.
    [[nodiscard]] float quietSlope() const { return quietSlope_; }

private:
    ScratchBuffer buffer_;
    std::optional<Palette> palette_;
    float quietSlope_ = 0;
    std::optional<std::pair<LogMap, int>> logMap_;  // With its last count.
};

}  // namespace juliascope
