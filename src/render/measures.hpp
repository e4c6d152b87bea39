#pragma once

#include <optional>
#include <vector>

#include "scene/scene.hpp"

namespace juliascope {

/// What is kept of each orbit besides its count. Styles that need no more share their samples.
///
/// A sample's values come in this order: log2 of the distance, the two parts of the slope, the two
/// of the last point, one for each frequency of stripes, one for each trap, and the basin.
struct Measures {
    bool distance = false;
    bool slope = false;
    bool end = false;
    std::vector<int> stripes;
    std::vector<OrbitTrap> traps;
    bool basin = false;  ///< Where it converges, for a formula that is no power.

    bool rich = false;      ///< Points that stay get values too; see kernels/sampling/inside.cl.
    bool interior = false;  ///< How an orbit settles into its cycle.
    /// The |z|² at which orbits end, if they are drawn by entries.
    std::optional<double> bailout;
    /// The rules for its index, if the count is not enough. That is then the first value.
    std::optional<IndexRules> index;
    bool everyPoint = false;  ///< Those rules look at all points of the orbit.

    // These have no value of their own, but their edges get more samples.
    bool smoothCounts = false;
    bool bands = false;
    bool contours = false;

    /// What its style needs.
    static Measures of(const Scene& scene);

    /// Whether samples with these can be shaded in any style that needs `wanted`.
    [[nodiscard]] bool include(const Measures& wanted) const;

    [[nodiscard]] int accumulators() const {
        return static_cast<int>(stripes.size() + traps.size());
    }
    [[nodiscard]] bool needEveryStep() const;
    /// Whether z and -z have the same sample, given that they have the same next point.
    [[nodiscard]] bool ignoreSign() const { return !slope && !end && !index; }

    [[nodiscard]] int values() const;
    [[nodiscard]] std::size_t bytesEach() const;

    // Channels of a sample buffer, which starts with the counts and the fractions.
    [[nodiscard]] static int distanceChannel() { return 2; }
    [[nodiscard]] int slopeChannel() const { return distanceChannel() + (distance ? 1 : 0); }
    [[nodiscard]] int endChannel() const { return slopeChannel() + (slope ? 2 : 0); }
    /// 0 if there is none.
    [[nodiscard]] int basinChannel() const { return basin ? distanceChannel() + values() - 1 : 0; }
    /// Where the value is that a layer shows; 0 if there are no values.
    [[nodiscard]] int channelFor(const Layer& layer) const;

private:
    void add(const Layer& layer);
    [[nodiscard]] int accumulatorsChannel() const { return endChannel() + (end ? 2 : 0); }
};

}  // namespace juliascope
