#pragma once

#include "base/dice.hpp"
#include "base/progress.hpp"
#include "dynamics/centers.hpp"
#include "scene/scene.hpp"

namespace juliascope {

// If the seed is a centre of period p, then p steps take a point z near the critical point to about
// A z². A small change of the seed adds any w to that. The new Julia set therefore shows the old
// picture twice about the critical point, with the old point w in the middle. If w is precritical,
// the new seed is a centre again, and the picture can be doubled once more.

/// A view of the critical point, for a seed that is a centre.
struct Doubling {
    Scene scene;
    int period = 0;

    /// At a minibrot within that radius of the scene's seed. The scene must be one that
    /// `canDouble`.
    static std::optional<Doubling> near(const Scene& scene, double log2Radius, Dice& dice,
                                        const ProgressReport& report);

    /// The same, at some minibrot beside a seed that lies outside the set.
    static std::optional<Doubling> beside(const Scene& scene, Dice& dice,
                                          const ProgressReport& report);

    /// The picture twice, about some rich spot of it. In that share of cases, only a spiral of it
    /// is doubled.
    [[nodiscard]] std::optional<Doubling> doubled(double spiralShare, Dice& dice,
                                                  const ProgressReport& report) const;
    /// The small Julia set of `seed` that lies in the picture's middle, wearing the picture's
    /// pattern. `seed` is one of the power that the minibrot is a copy of.
    [[nodiscard]] std::optional<Doubling> embedding(Complex seed, Dice& dice,
                                                    const ProgressReport& report) const;

    /// With a seed just off the centre, whose set has no interior to slow its picture down.
    [[nodiscard]] Scene finished(const ProgressReport& report) const;
};

/// How far the seed of a view of the critical point may move before its picture is another one.
FloatExp seedReachOf(const Scene& twin, const ProgressReport& report);

/// `twin` with another seed, and still about the critical point.
Scene withTwinSeed(Scene twin, const FloatExp& move);

}  // namespace juliascope
