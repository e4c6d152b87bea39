#pragma once

#include <optional>

#include "compute/scratch_buffer.hpp"
#include "render/deep/deep_tables.hpp"
#include "render/variant.hpp"

namespace juliascope {

/// The palette as a kernel looks it up, with `encode` applied to its linear light.
std::vector<std::array<float, 4>> paletteTable(const Palette& palette, double (*encode)(double));

/// Turns a request into what the drawing kernels read: their parameters, and the buffers for the
/// palette, the interior trap and the reference orbits. Each is uploaded only when it changes.
class SceneTables {
public:
    explicit SceneTables(const Compute& compute);

    /// Empty while a deep view's reference orbits are not ready within `patience`.
    std::optional<kernel::FrameParams> load(const Request& request, const Variant& variant,
                                            Seconds patience);

    [[nodiscard]] const cl::Buffer& palette() const { return *paletteBuffer_; }
    [[nodiscard]] const cl::Buffer& discs() const { return *discBuffer_; }
    [[nodiscard]] const cl::Buffer& points() const { return deep_.points(); }
    [[nodiscard]] const cl::Buffer& skips() const { return deep_.skips(); }

private:
    void loadPalette(const Palette& palette);
    void loadEntries(const Scene& scene, kernel::FrameParams& frame);
    void loadTrap(const Request& request, const Variant& variant, kernel::FrameParams& frame);

    ScratchBuffer paletteBuffer_;
    ScratchBuffer discBuffer_;
    DeepTables deep_;

    /// What the discs depend on, besides the seed.
    struct TrapUse {
        bool forShading = false;
        bool wholeOrbits = false;
        std::optional<double> bailout;

        bool operator==(const TrapUse&) const = default;
    };

    std::optional<Palette> palette_;
    std::optional<std::pair<LogMap, int>> logMapAndLimit_;
    std::optional<Complex> seed_;
    CriticalFate fate_;
    std::optional<TrapUse> trapUse_;
    std::vector<Disc> discs_;
};

}  // namespace juliascope
