#pragma once

#include <memory>

#include "base/progress.hpp"
#include "dynamics/track.hpp"
#include "render/deep/reference_orbit.hpp"

namespace juliascope {

/// The orbits that a deep view needs. The first is that of a point in the view. The others are
/// those that its pixels may rebase to, such as the orbit of 0 for a power's Julia set.
struct Reference {
    Recipe recipe;
    std::vector<std::shared_ptr<const ReferenceOrbit>> orbits;
    std::shared_ptr<const Track> track;  ///< If the view's orbit was taken from one.

    // For a power.
    /// The step at which the orbit of 0 escapes, even if that is beyond its end here; or else 0.
    int criticalEscape = 0;
    DeepArithmetic arithmetic;
    std::vector<kernel::OrbitPoint> points;  ///< Of all orbits, in the form that it asks for.

    // For any other formula.
    std::vector<kernel::Coefficient> constants;  ///< For each node of its offset form.
    FloatExp firstPrevious;                      ///< That input of the view's first entry.
    /// A pixel needs no reference once the steps have magnified it beyond 2 to this.
    int grownExponent = kernel::GROWN_EXPONENT;

    [[nodiscard]] const ReferenceOrbit& view() const { return *orbits.front(); }
    /// Of a power.
    [[nodiscard]] const ReferenceOrbit& critical() const { return *orbits.back(); }

    /// `earlier` may have an orbit that need not be computed again.
    static Reference ofPower(const Recipe& recipe, const std::optional<Reference>& earlier,
                             const ProgressReport& report);
    static Reference ofFormula(const Recipe& recipe, const ProgressReport& report);

    /// These two need few bits, whatever the depth.
    static Reference ofPowerAlong(const Recipe& recipe, const Track& track);
    static Reference ofFormulaAlong(const Recipe& recipe, const Track& track);
};

/// Interior shading times an orbit's entry into a disc small enough to be mapped almost linearly.
constexpr double shadingDiscRadius = 0.002;

}  // namespace juliascope
