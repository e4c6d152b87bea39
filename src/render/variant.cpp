#include "render/variant.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace juliascope {
namespace {

constexpr int vectorSide = 4;
constexpr int vectorLanes = vectorSide * vectorSide;
constexpr std::array<std::string_view, 6> iterationFiles{"textbook", "blocks", "vectors",
                                                         "traced",   "deep",   "formula"};

/// Beyond a radius r with r² - |c| >= r, every step leads further out.
bool orbitsCanReturn(const Scene& scene, double bailout) {
    return bailout - std::abs(scene.seed.value()) < std::sqrt(bailout);
}

/// Such as TARGET_image, for each of the names.
template <typename Names>
void defineChoices(KernelSource& source, std::string_view prefix, const Names& names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        source.define(fmt::format("{}_{}", prefix, names[index]), static_cast<int>(index));
    }
}

}  // namespace

int lanesOf(Shape shape) {
    return shape == Shape::Vector ? vectorLanes : 1;
}

Shape shapeFor(const Device& device) {
    // A CPU driver that prefers scalars, such as rusticl, vectorises across work items itself.
    const bool likesVectors = device.handle.getInfo<CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT>() > 1;
    return device.isCpu && likesVectors ? Shape::Vector : Shape::Scalar;
}

Variant Variant::choose(const Request& request, Shape shape, bool hasDouble) {
    const Style& style = request.scene.style;
    const std::optional<double> bailout = request.bailout();
    const bool wantsNearest = bailout && style.entries.inside.needsWholeOrbit();
    if (!request.scene.formula.has(Ability::OwnKernels)) {
        const Coloring coloring = style.coloring;
        return {.iteration = Iteration::Formula,
                .coloring = needsDerivative(coloring) ? Coloring::Smooth : coloring,
                .formula = formulaFor(request.scene, request.formulaFile),
                .plane = request.scene.plane,
                .hasDouble = hasDouble,
                .entries = bailout.has_value(),
                .tracesNearest = wantsNearest};
    }
    Variant variant{.coloring = style.coloring,
                    .shadeInterior = style.interior == Interior::Cycle,
                    .plane = request.scene.plane};
    variant.entries = bailout.has_value();
    variant.tracesNearest = wantsNearest && !variant.shadeInterior;
    const bool needsEveryStep = variant.shadeInterior || variant.tracesNearest ||
                                !showsOnlyCounts(style.coloring) ||
                                (bailout && orbitsCanReturn(request.scene, *bailout));
    if (isDeep(request.scene)) {
        const DeepKernel deep = DeepKernel::choose(request.scene, shape == Shape::Vector);
        variant.iteration = Iteration::Deep;
        variant.lanes = deep.lanes;
        variant.packs = deep.packs;
    } else if (needsEveryStep) {
        variant.iteration = Iteration::Traced;
        variant.lanes = lanesOf(shape);
    } else if (shape == Shape::Vector) {
        variant.iteration = Iteration::Vectors;
        variant.lanes = vectorLanes;
        variant.packs = 2;
    }
    return variant;
}

bool Variant::hasValues() const {
    return !showsOnlyCounts(coloring) || shadeInterior || tracesNearest;
}

Size Variant::itemSize() const {
    const int side = lanes == 1 ? 1 : vectorSide;
    return {side * packs, side};
}

std::string Variant::key() const {
    return fmt::format("{} {} {} {} {} {} {} {} {}", static_cast<int>(iteration), lanes, packs,
                       static_cast<int>(coloring), shadeInterior, static_cast<int>(plane), entries,
                       tracesNearest, formula ? formula->hash() : 0);
}

std::string Variant::source(std::string_view file, KernelSource source) const {
    source.define("LANES", lanes);
    source.define("PACKS", packs);
    defineColorings(source);
    source.define("COLORING", static_cast<int>(coloring));
    source.define("SHADE_INTERIOR", static_cast<int>(shadeInterior));
    source.define("ENTRIES", static_cast<int>(entries));
    source.define("TRACES_NEAREST", static_cast<int>(tracesNearest));
    source.define("HAS_VALUES", static_cast<int>(hasValues()));
    source.define("PARAMETER_PLANE", static_cast<int>(plane == Plane::Parameter));
    source.define("HAS_DOUBLE", static_cast<int>(hasDouble));
    source.addEmbedded("orbit.cl");
    source.addEmbedded(
        fmt::format("iterate_{}.cl", iterationFiles.at(static_cast<int>(iteration))));
    source.addEmbedded(file);
    if (formula) {
        source.append(formula->text);
    }
    return source.text();
}

void defineColorings(KernelSource& source) {
    defineChoices(source, "COLORING", coloringNames);
}

void defineTarget(KernelSource& source, Target::Kind kind) {
    defineChoices(source, "TARGET", Target::kindNames);
    source.define("TARGET", static_cast<int>(kind));
}

}  // namespace juliascope
