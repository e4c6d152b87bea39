#pragma once

#include <string>

#include "compute/device.hpp"
#include "render/request.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

/// How a work item is laid out: one point, or explicit vectors of points.
enum class Shape { Scalar, Vector };

Shape shapeFor(const Device& device);

/// The |z|² at which orbits end, if the request is drawn by entries. Escape counts are data, which
/// no style changes.
std::optional<double> bailoutOf(const Request& request);

/// Each is a file kernels/iterate_*.cl.
enum class Iteration { Textbook, Blocks, Vectors, Traced, Deep, Formula };

/// The choices that are compiled into a drawing program.
struct Variant {
    Iteration iteration = Iteration::Blocks;
    int lanes = 1;
    int packs = 1;
    Coloring coloring = Coloring::Smooth;
    bool shadeInterior = false;
    bool supersample = false;
    std::shared_ptr<const FormulaCode> formula;
    bool seedMap = false;
    bool hasDouble = false;
    bool entries = false;
    bool tracesNearest = false;  ///< Orbits note their point nearest 0.

    /// The fastest that draws `request` correctly.
    static Variant choose(const Request& request, Shape shape, bool hasDouble);

    [[nodiscard]] Variant supersampling() const;

    /// The points of one work item of draw_pixels.
    [[nodiscard]] Size itemSize() const;

    [[nodiscard]] std::string key() const;
    [[nodiscard]] std::string source() const;
};

}  // namespace juliascope
