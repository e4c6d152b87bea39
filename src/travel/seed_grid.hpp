#pragma once

#include <functional>
#include <optional>

#include "scene/scene.hpp"

namespace juliascope {

/// A square grid over the part of a parameter plane that holds its set. Cells are numbered row by
/// row.
struct SeedGrid {
    Complex center;
    double cellSize = 0;
    int side = 0;

    [[nodiscard]] int cells() const { return side * side; }
    /// A seed beyond the grid gets the nearest cell.
    [[nodiscard]] int cellOf(Complex seed) const;
    [[nodiscard]] Complex seedOf(int cell) const;
};

/// Tells the seeds whose critical orbit is slow to end from the rest.
struct SlowSeeds {
    static constexpr int steps = 120;

    SeedGrid grid;
    std::function<bool(Complex seed)> has;
    std::optional<Power> power;  ///< If the formula is one.

    /// The formula must be a typed one.
    static SlowSeeds of(const Formula& formula, const ParameterValues& parameters);
};

}  // namespace juliascope
