#pragma once

#include <string>

#include "compute/device.hpp"
#include "compute/kernel_source.hpp"
#include "compute/target.hpp"
#include "render/request.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

/// How a work item is laid out: one point, or explicit vectors of points.
enum class Shape { Scalar, Vector };

Shape shapeFor(const Device& device);

int lanesOf(Shape shape);

/// Each is a file kernels/iterate_*.cl.
enum class Iteration { Textbook, Blocks, Vectors, Traced, Deep, Formula };

/// The choices that are compiled into a program that iterates.
struct Variant {
    Iteration iteration = Iteration::Blocks;
    int lanes = 1;
    int packs = 1;
    Coloring coloring = Coloring::Smooth;
    bool shadeInterior = false;
    std::shared_ptr<const FormulaCode> formula;
    Plane plane = Plane::Julia;
    bool hasDouble = false;
    bool entries = false;
    bool tracesNearest = false;  ///< Orbits note their point nearest 0.

    /// The fastest that draws `request` correctly.
    static Variant choose(const Request& request, Shape shape, bool hasDouble);

    /// Whether a sample has a value besides its count and fraction.
    [[nodiscard]] bool hasValues() const;

    /// The pixels of one work item.
    [[nodiscard]] Size itemSize() const;

    [[nodiscard]] std::string key() const;
    /// With the kernels of `file`. `source` may hold further definitions.
    [[nodiscard]] std::string source(std::string_view file, KernelSource source = {}) const;
};

/// Defines the names by which kernels know the colourings.
void defineColorings(KernelSource& source);
void defineTarget(KernelSource& source, Target::Kind kind);

}  // namespace juliascope
