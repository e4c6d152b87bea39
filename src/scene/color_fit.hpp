#pragma once

#include <array>
#include <vector>

namespace juliascope {

/// Where the smooth counts of one view lie, and so how `--density auto` spreads the palette over
/// them. A count is log2(1 + (count - base) / scale) *octaves* up. Each number is a mean over a
/// wide band of the counts, and so changes smoothly with the view.
struct ColorFit {
    double base = 3;   ///< The lowest counts, which get the palette's start.
    double scale = 9;  ///< About as far above them as the middle ones.
    double high = 63;  ///< How far above them the highest tenth lies.

    /// In a dense view nearly every point is within a line's width of the set. Lines are then drawn
    /// this many octaves thinner, so that the ground shows between them,
    double thinning = 0;
    /// and fade over this many times as many octaves, so that they keep their shades.
    double softening = 1;

    /// The base and the scale of a rich interior, whose points have a lateness in place of a count.
    double insideBase = 6;
    double insideScale = 6;

    /// For a fit by rank: how far above the base the counts lie that part all into equal shares.
    static constexpr std::size_t quantileCount = 128;
    std::array<float, quantileCount> quantiles{};

    /// The defaults where a list is empty. Distances are log2 of pixels at 1080p.
    static ColorFit of(std::vector<double> smoothCounts, std::vector<double> log2Distances = {},
                       std::vector<double> latenesses = {});

    /// The quantiles in octaves. They rise strictly, or equal counts would show their rounding.
    [[nodiscard]] std::vector<float> rankOctaves() const;

    /// Turns of the palette for each octave.
    [[nodiscard]] double rate() const;

    /// Where the highest counts lie many octaves up, as those inside a near-parabolic dust do, the
    /// octaves below them turn more slowly. Otherwise they would come round to the background.
    struct Squeeze {
        double from = 0;
        double length = 0;
        double rate = 0;
    };
    [[nodiscard]] Squeeze squeeze() const;

    /// `share` of the way to `goal`.
    [[nodiscard]] ColorFit towards(const ColorFit& goal, double share) const;
    /// About how many octaves a count moves between the two.
    [[nodiscard]] double distanceTo(const ColorFit& other) const;

    bool operator==(const ColorFit&) const = default;
};

/// How far colours go by rank in a view of that span. A whole set is mostly surroundings, which
/// ranks would give most of the palette. A closer view is mostly set, and would otherwise be one
/// pale mud.
double automaticRank(double log2Span);

}  // namespace juliascope
