#pragma once

#include <optional>

#include "dynamics/track.hpp"
#include "render/formulas/formula_code.hpp"

namespace juliascope {

/// The point being zoomed into. A reference orbit from there serves the whole way down.
struct Focus {
    Point point;
    int depth = 0;  ///< The zoom ends at a span of 2^-depth, if that is known.

    bool operator==(const Focus&) const = default;
};

/// One picture for the Renderer to draw.
struct Request {
    Scene scene;
    /// For a scene that names a formula file.
    std::shared_ptr<const FormulaCode> formulaFile;

    /// Escape counts are wanted, which no style may change.
    bool forCounts = false;

    /// Lets a deep view use the reference orbit of a nearby earlier one. That is faster, but the
    /// chaotic pixels then depend on what was drawn before.
    bool reuseOrbits = false;

    std::optional<Focus> focus;

    /// The orbit of the view's centre, while it follows the set. The centre's digits are then not
    /// needed, and may be wrong.
    std::shared_ptr<const Track> track;

    [[nodiscard]] bool hasFormula() const { return !scene.formula.isUsersFile() || formulaFile; }

    /// The |z|² at which orbits end, if it is drawn by entries.
    [[nodiscard]] std::optional<double> bailout() const;

    bool operator==(const Request&) const = default;
};

// Each of these includes the one before it.

/// Whether the samples of either could be shaded in the style of the other.
bool sameMeasures(const Request& one, const Request& other);
/// Whether a point of the plane has the same sample in both, apart from the iteration limit.
bool sameSet(const Request& one, const Request& other);
/// Whether they differ only in colours.
bool sameSamples(const Request& one, const Request& other);

}  // namespace juliascope
