#pragma once

#include <array>
#include <string_view>

#include "numbers/point.hpp"
#include "scene/palette.hpp"

namespace juliascope {

enum class Coloring { Smooth, Bands, Distance, Relief, Stripes, Trap, Binary, Contours };
constexpr std::array<std::string_view, 8> coloringNames{"smooth",  "bands", "distance", "relief",
                                                        "stripes", "trap",  "binary",   "contours"};

constexpr bool showsOnlyCounts(Coloring coloring) {
    return coloring == Coloring::Smooth || coloring == Coloring::Bands;
}

/// Where nothing escapes. A rich layer has its own colouring there, and a clear one shows what lies
/// below it. See Style::hasRichInterior.
enum class Interior { Rich, Cycle, Flat, Clear };
constexpr std::array<std::string_view, 4> interiorNames{"rich", "cycle", "flat", "clear"};

/// A mask is not painted. The layer above it shows where the mask is light.
enum class Blend { Normal, Multiply, Screen, Overlay, Add, Mask };
constexpr std::array<std::string_view, 6> blendNames{"normal",  "multiply", "screen",
                                                     "overlay", "add",      "mask"};

enum class TrapShape { Cross, Line, Point, Ring, Square };
constexpr std::array<std::string_view, 5> trapShapeNames{"cross", "line", "point", "ring",
                                                         "square"};

/// What the trap colouring measures an orbit's distance from.
struct OrbitTrap {
    TrapShape shape = TrapShape::Cross;
    Complex place;
    double size = 0.5;  ///< Half the width of a ring or a square.

    [[nodiscard]] bool hasSize() const {
        return shape == TrapShape::Ring || shape == TrapShape::Square;
    }

    bool operator==(const OrbitTrap&) const = default;
};

/// For the relief, in degrees on the screen.
struct Lamp {
    double angle = 135;  ///< Anticlockwise from the right.
    double height = 0;   ///< From the horizon to 90.

    bool operator==(const Lamp&) const = default;
};

constexpr int maxStripes = 15;
constexpr std::size_t longestLayerName = 100;

/// One colouring of the orbits.
struct Layer {
    Palette palette;
    Coloring coloring = Coloring::Smooth;
    Interior interior = Interior::Rich;
    double density = 1;  ///< How quickly colours follow one another.
    double fit = 1;      ///< From 0 to 1: how far the colours are fitted to what is in view.
    double offset = 0;   ///< In turns of the palette.

    Color interiorColor{};
    Lamp lamp;
    int stripes = 4;  ///< In one turn about 0.
    OrbitTrap trap;
    double sharpness = 1;  ///< Of a trap: from a haze at 0 to clear lines at 1.
    double lineWidth = 1;  ///< Of the lines of `distance`, `trap` and `contours`, as a factor.

    Blend blend = Blend::Normal;
    double opacity = 1;
    bool shown = true;
    std::string name;  ///< The user's; often empty.

    /// From 0 to 1: how far fitted colours go by a count's rank among those in view. If it is
    /// empty, `automaticRank` decides.
    std::optional<double> rank;
    bool basins =
        true;  ///< Each basin has a colour of its own. If not, it is coloured like an escape.
    double depth = 1;  ///< Of a relief: how steep its slopes are, as a factor,
    double gloss = 0;  ///< and how bright its highlights, from 0 to 1.

    /// Whatever its opacity is. Only the picture over white that alpha needs has this, and no file.
    bool hasOpaqueInterior = false;

    /// What `--density auto` gives.
    [[nodiscard]] bool hasAutoDensity() const { return fit == 1 && density == 1; }

    bool operator==(const Layer&) const = default;
};

}  // namespace juliascope
