#pragma once

#include <cmath>
#include <optional>

#include "dynamics/track.hpp"
#include "render/formulas/files/formula_code.hpp"
#include "render/measures.hpp"
#include "render/quantity.hpp"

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

    /// Numbers are wanted, which no style may change.
    std::optional<Quantity> quantity;

    /// Lets a deep view use the reference orbit of a nearby earlier one. That is faster, but the
    /// chaotic pixels then depend on what was drawn before.
    bool reuseOrbits = false;

    std::optional<Focus> focus;

    /// The orbit of the view's centre, while it follows the set. The centre's digits are then not
    /// needed, and may be wrong.
    std::shared_ptr<const Track> track;

    /// A window may show more than the picture that is being made. The view is then this many times
    /// as high as that picture, which alone decides the colours and the limit.
    double widening = 1;

    /// Of that picture.
    [[nodiscard]] double log2Span() const { return scene.view.span.log2() - std::log2(widening); }

    [[nodiscard]] bool hasFormula() const { return !scene.formula.isUsersFile() || formulaFile; }

    /// Throws InputError if it has none.
    [[nodiscard]] const std::shared_ptr<const FormulaCode>& requireFile() const;

    [[nodiscard]] Measures measures() const;

    /// Whether the deep kernel gathers a rich interior's values as it goes. That makes it slower,
    /// so dust is spared.
    [[nodiscard]] bool tracesInside() const;

    bool operator==(const Request&) const = default;
};

// What the samples of a request that is `done` are good for. Each includes the one before it.

/// Whether they can be shaded in the style that is wanted.
bool servesStyle(const Request& done, const Request& wanted);
/// Whether a point of the plane has the sample that is wanted, apart from the iteration limit.
bool servesSet(const Request& done, const Request& wanted);
/// Whether they need only be shaded again.
bool servesPicture(const Request& done, const Request& wanted);

}  // namespace juliascope
