#include "scene/photo_palette.hpp"

#include <algorithm>

#include "scene/oklab.hpp"

namespace juliascope {
namespace {

constexpr std::size_t mainColorCount = 8;

/// Hues count for more than in OKLab itself, or a small red thing would be lost among many greys.
double unlikeness(const Oklab& one, const Oklab& other) {
    return one.squaredDistanceTo(other) + 3 * std::norm(one.tint - other.tint);
}

std::size_t nearestOf(const std::vector<Oklab>& means, const Oklab& color) {
    return std::ranges::min_element(means, {},
                                    [&](const Oklab& mean) { return unlikeness(mean, color); }) -
           means.begin();
}

/// Lloyd's k-means, from colours that are each the furthest from those before.
std::vector<Oklab> mainColors(const std::vector<Oklab>& colors) {
    constexpr int rounds = 6;
    constexpr double sameColor = 1e-3;
    std::vector<Oklab> means{std::ranges::min(colors, {}, &Oklab::lightness)};
    const auto novelty = [&](const Oklab& color) {
        return unlikeness(means[nearestOf(means, color)], color);
    };
    while (means.size() < mainColorCount) {
        const Oklab furthest = std::ranges::max(colors, {}, novelty);
        if (novelty(furthest) < sameColor) {
            break;
        }
        means.push_back(furthest);
    }
    for (int round = 0; round < rounds; ++round) {
        std::vector<Oklab> sums = means;
        std::vector<double> counts(means.size(), 1);
        for (const Oklab& color : colors) {
            const std::size_t nearest = nearestOf(means, color);
            sums[nearest].lightness += color.lightness;
            sums[nearest].tint += color.tint;
            ++counts[nearest];
        }
        std::ranges::transform(sums, counts, means.begin(), [](const Oklab& sum, double count) {
            return Oklab{sum.lightness / count, sum.tint / count};
        });
    }
    return means;
}

/// Each colour between the darkest and the lightest lies on the way up or on the way down.
std::vector<Oklab> shortestRing(std::vector<Oklab> colors) {
    std::ranges::sort(colors, {}, &Oklab::lightness);
    std::vector<Oklab> best = colors;
    double shortest = HUGE_VAL;
    for (unsigned downward = 0; downward < 1U << colors.size(); downward += 2) {
        std::vector<Oklab> ring;
        std::ptrdiff_t upward = 0;
        for (std::size_t index = 0; index < colors.size(); ++index) {
            ring.insert(ring.begin() + upward, colors[index]);
            upward += (downward >> index & 1U) == 0 ? 1 : 0;
        }
        double length = 0;
        for (std::size_t index = 0; index < ring.size(); ++index) {
            length += unlikeness(ring[index], ring[(index + 1) % ring.size()]);
        }
        if (length < shortest) {
            shortest = length;
            best = ring;
        }
    }
    return best;
}

}  // namespace

Palette paletteOfPixels(std::string name, std::span<const Color> pixels) {
    std::vector<Oklab> colors(pixels.size());
    std::ranges::transform(pixels, colors.begin(), [](Color pixel) { return Oklab::of(pixel); });
    std::vector<Color> ring;
    std::ranges::transform(shortestRing(mainColors(colors)), std::back_inserter(ring),
                           &Oklab::color);
    return Palette::evenlySpaced(std::move(name), ring);
}

}  // namespace juliascope
