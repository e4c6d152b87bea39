#pragma once

#include <optional>
#include <vector>

#include "dynamics/orbit_walker.hpp"
#include "render/deep/bla_tree.hpp"
#include "render/deep/recipe.hpp"

namespace juliascope {

/// One orbit in full precision, rounded into the tables that the deep kernels read. It has an
/// *entry* for each step that some pixel may need by itself. The others are merged into *leaps*: a
/// leap takes two entries, of which the second stands for all its steps but the first.
struct ReferenceOrbit {
    struct Entry {
        FloatExp point;
        /// A small disc of radius r about it has about the radius slope r + bend r^n at the next
        /// entry, where n is the degree of a power, and otherwise 2.
        double log2Slope = 0;
        double log2Bend = 0;
        /// The distance to the point that pixels rebase about.
        double log2Clearance = endlessRadius;
        int count = 0;          ///< -1 for a pixel, whose step leads to the start of its orbit.
        float lowestLevel = 0;  ///< See kernels/formulas/state.cl.
    };

    /// The steps up to an entry, which are linear for all pixels within a radius of the start.
    struct Shortcut {
        int index = 0;
        double log2Radius = endlessRadius;
        Tangent image;         ///< Of a pixel's offset.
        double log2Slope = 0;  ///< By z alone.
    };

    /// Where an orbit may end, which no BLA may pass.
    struct Bounds {
        Disc trap;
        double bailout = 0;

        /// Whether every point within `reach` of `z` goes on.
        [[nodiscard]] bool passes(Complex z, double reach) const;
    };

    /// A disc about the last point, which no orbit leaves.
    struct Trap {
        double log2Radius = 0;
        int period = 1;
    };

    std::vector<Entry> entries;
    std::vector<Shortcut> shortcuts;  ///< Ever longer, for ever smaller radii.
    BlaTree::Tables blas;
    /// Slots for each entry: those of a formula's step, or the parts of a point that is folded.
    std::vector<kernel::Coefficient> records;
    Bounds bounds;

    /// No pixel can need more of it: it ended, was trapped, or has magnified the smallest offset
    /// that it serves to the size of the whole set.
    bool complete = false;
    bool isCutShort = false;  ///< It ended for want of room.
    /// It has leaps that are linear for every pixel that may come to them, or ones that are not.
    bool hasFreeLeaps = false;
    bool needsWalking = false;
    /// If it ended on a cycle that is too fine for `bounds`.
    std::optional<Trap> fineTrap;
    double gain = 1;  ///< Of a power's orbit of 0; see dynamics/sensitivity.hpp.

    [[nodiscard]] int last() const { return static_cast<int>(entries.size()) - 1; }
    [[nodiscard]] int steps() const { return entries.back().count; }
    /// From that entry to the next.
    [[nodiscard]] int stepsAfter(int index) const {
        return index < last() ? entries[index + 1].count - entries[index].count : 1;
    }

    [[nodiscard]] const Shortcut& longestShortcut(double log2Radius) const;

    /// The steps until a disc of this radius about the start is as large as the whole set or, in
    /// the parameter plane, covers a critical point.
    [[nodiscard]] int stepsToGrow(const Recipe& recipe, double log2Radius) const;
};

}  // namespace juliascope
