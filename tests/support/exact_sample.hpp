#pragma once

#include <map>
#include <random>

#include "support/exact.hpp"
#include "support/support.hpp"

namespace juliascope {

/// The exact counts of some stable pixels, to hold pictures against.
class ExactSample {
public:
    ExactSample(const Scene& scene, int pixels) {
        std::mt19937 random(pixels);
        for (int tried = 0; tried < pixels; ++tried) {
            const auto index = static_cast<int>(random() % scene.size.area());
            if (const auto count =
                    stableCount(scene, index % scene.size.width, index / scene.size.width)) {
                counts_[index] = *count;
            }
        }
        EXPECT_GT(std::ssize(counts_), pixels / 3) << "too few pixels are stable";
    }

    [[nodiscard]] std::ptrdiff_t wrongIn(const std::vector<std::int32_t>& counts) const {
        return std::ranges::count_if(
            counts_, [&](auto pixel) { return counts.at(pixel.first) != pixel.second; });
    }

    [[nodiscard]] bool varies() const {
        return std::ranges::any_of(
            counts_, [&](auto pixel) { return pixel.second != counts_.begin()->second; });
    }

private:
    std::map<int, int> counts_;
};

}  // namespace juliascope
