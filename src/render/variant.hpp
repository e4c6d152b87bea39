#pragma once

#include <string>

#include "compute/compute.hpp"
#include "compute/device.hpp"
#include "compute/kernel_source.hpp"
#include "compute/target.hpp"
#include "render/formulas/formula_program.hpp"
#include "render/request.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

/// How a work item is laid out: one point, or explicit vectors of points.
enum class Shape { Scalar, Vector };

Shape shapeFor(const Device& device);

int lanesOf(Shape shape);

/// Whether the kernel that interprets formulas is right there.
bool canInterpret(const Device& device);

/// Each is a file iterate_*.cl of kernels/.
enum class Iteration { Textbook, Blocks, Vectors, Traced, DeepPower, Formula, DeepFormula };

/// Those that kernels/sampling/iterate_textbook.cl has written out by hand, with their macros'
/// names.
constexpr auto textbookFormulas = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"z^2 + c", "quadratic"}, {"z^3 + c/z^3", "rational"}, {"c sin(z)", "sine"}});

/// The choices that are compiled into a program that iterates.
struct Variant {
    Iteration iteration = Iteration::Blocks;
    int lanes = 1;
    int packs = 1;
    /// Only how many stripes and traps there are is compiled in, not what they are.
    Measures measures;
    std::optional<FormulaProgram> formula;
    Power power;  ///< Unless it has a formula.
    Plane plane = Plane::Julia;
    int uncountedSteps = 0;                  ///< It follows from the formula and the plane.
    Precision precision = Precision::Float;  ///< Only a formula can have double.
    bool floatFloatStart = false;            ///< See Fineness.
    bool tracesInside = false;               ///< See Request.
    bool walks = false;  ///< Only the reference orbit can tell. See OrbitRecorder.
    int textbook = 0;    ///< Which of `textbookFormulas` that iteration draws.

    /// The fastest that draws `request` correctly. `precision` is for a formula that is no power.
    static Variant choose(const Request& request, Shape shape, Precision precision);

    /// The baseline of `bench`. The formula must be one of `textbookFormulas`.
    static Variant textbookFor(const Formula& formula);

    /// Whether it needs reference orbits.
    [[nodiscard]] bool isDeep() const {
        return iteration == Iteration::DeepPower || iteration == Iteration::DeepFormula;
    }

    /// The room for one point's state between two launches.
    [[nodiscard]] std::size_t savedBytes() const;

    /// The pixels of one work item.
    [[nodiscard]] Size itemSize() const;

    [[nodiscard]] std::string key() const;
    /// With the kernels of `file`. `source` may hold further definitions.
    [[nodiscard]] std::string source(std::string_view file, KernelSource source = {}) const;
};

/// For a program that writes colours to a target of that kind.
void defineShading(KernelSource& source, Target::Kind kind, const Style& style);

}  // namespace juliascope
