#pragma once

#include <optional>

#include "render/formulas/formula_code.hpp"

namespace juliascope {

/// One picture for the Renderer to draw.
struct Request {
    Scene scene;
    /// For a scene that names a formula file.
    std::shared_ptr<const FormulaCode> formulaFile;
    /// Draws the plane of seeds: for each, the fate of the formula's critical point.
    bool seedMap = false;

    /// The part of the scene's frame to draw, into the image's top left corner. Empty for all.
    std::optional<Rect> tile;

    /// A preview computes one point for each square this many pixels wide.
    int stride = 1;

    /// A preview stops at a multiple of the automatic iteration limit, if the scene's is far
    /// higher.
    bool capLimit = false;

    bool keepCounts = false;

    /// Lets a deep view use the reference orbit of a nearby earlier one. That is faster, but the
    /// chaotic pixels then depend on what was drawn before.
    bool reuseOrbits = false;

    /// The point being zoomed into. A reference orbit from there serves the whole way down.
    std::optional<Point> focus;

    [[nodiscard]] Rect area() const { return tile.value_or(Rect{0, 0, scene.size}); }
    [[nodiscard]] bool hasFormula() const { return !scene.formula.isUsersFile() || formulaFile; }

    bool operator==(const Request&) const = default;
};

}  // namespace juliascope
