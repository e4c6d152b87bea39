#pragma once

#include "dynamics/cycle.hpp"
#include "render/deep/arithmetic.hpp"
#include "render/request.hpp"

namespace juliascope {

/// All that decides the reference orbits of a deep view.
struct Recipe {
    /// Bounds the host's memory for one orbit; docs/deep-zoom.md has the figures.
    static constexpr int maxEntries = 1 << 21;

    Point seed;
    Point start;        ///< In the parameter plane, the seed again.
    int depth = 0;      ///< It serves offsets down to 2^-depth,
    int log2Reach = 0;  ///< and up to this.
    int steps = 0;
    double bailout = escapeRadius * escapeRadius;  ///< No BLA passes a |z|² this large.
    Plane plane = Plane::Julia;
    int spanDepth = 0;  ///< In the parameter plane, it serves spans down to 2^-spanDepth.
    Family family;
    Fineness fineness;
    int mostEntries = maxEntries;  ///< Those that the device has room for.
    /// The limit is automatic, so `steps` is only for an orbit that may never end.
    bool isAutomatic = false;
    /// The kernel will take no BLA.
    bool wantsEveryStep = false;

    /// `memory` is the most that its tables may take on the device.
    static Recipe of(const Request& request, std::size_t memory);
    /// The same for the centre of a request that has a track.
    static Recipe ofTrack(const Request& request, std::size_t memory);

    enum class Fit { Usable, Comfortable };
    /// Whether its orbits will do in place of those that are `wanted` for the request.
    [[nodiscard]] bool serves(const Recipe& wanted, const Request& request, Fit fit) const;

    [[nodiscard]] bool isOfSeeds() const { return plane == Plane::Parameter; }
    /// Null for a power.
    [[nodiscard]] const OffsetForm* form() const {
        return family.power ? nullptr : family.definition->offsetForm(isOfSeeds());
    }
    /// Whether a step's derivative has a mirrored part.
    [[nodiscard]] bool mirrors() const {
        return family.power ? !family.power->isAnalytic() : !form()->isAnalytic;
    }

    bool operator==(const Recipe&) const = default;
};

/// A reference that is taken from a track serves offsets this many bits finer than a pixel.
constexpr int trackSpareBits = 12;

/// For an orbit that may never end, of a Julia set whose limit is automatic.
int automaticSteps(const Recipe& recipe);

/// From the middle to a corner, in spans. Usual frames all count as the same, and so share their
/// reference and their first steps.
double cornerDistance(Size size);

}  // namespace juliascope
