#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "compute/buffer_pool.hpp"
#include "render/sampling/grid.hpp"

namespace juliascope {

/// Samples on the device, as kernels/sampling/sample.cl lays them out.
struct SampleBuffer {
    PooledBuffer memory;
    int count = 0;  ///< Samples in all.
};

/// The slots of some pixels: `count` entries of a list on the device, from `first` on.
struct PixelList {
    PooledBuffer slots;
    int first = 0;
    int count = 0;
};

/// The samples for anti-aliasing: one in each subsample of each listed pixel.
struct Subsamples {
    PixelList pixels;
    Size perPixel;
    SampleBuffer samples;

    /// The largest fitting grid of at most `samples` subsamples.
    static Size gridOf(int samples);
    [[nodiscard]] kernel::PointSet pointSet() const;
};

/// All that iterating a grid leaves behind.
struct Samples {
    Grid grid;
    Measures measures;
    SampleBuffer pixels;
    std::optional<Subsamples> subsamples;
    /// Empty unless the count of some point is kernel::UNKNOWN. It is a part of a sentence.
    std::string whyUnknown;

    /// The words of one channel, for each pixel of the tile.
    [[nodiscard]] std::vector<std::int32_t> readChannel(const Compute& compute, int channel) const;
};

}  // namespace juliascope
