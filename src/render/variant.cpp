#include "render/variant.hpp"
#include "kernels/params.h"

#include <fmt/format.h>

#include <algorithm>

namespace juliascope {
namespace {

constexpr int vectorSide = 4;
constexpr int vectorLanes = vectorSide * vectorSide;
constexpr std::array<std::string_view, 7> iterationFiles{
    "sampling/iterate_textbook.cl",         "sampling/iterate_blocks.cl",
    "sampling/iterate_vectors.cl",          "sampling/iterate_traced.cl",
    "deep/powers/iterate_power.cl",         "formulas/iterate_formula.cl",
    "deep/formulas/iterate_deep_formula.cl"};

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

/// The macros that are compiled in. They make both the program's key and the start of its source.
auto definitionsOf(const Variant& variant) {
    const Measures& measures = variant.measures;
    const auto number = [](auto value) { return static_cast<int>(value); };
    return std::to_array<std::pair<std::string_view, int>>({
        {"LANES", variant.lanes},
        {"PACKS", variant.packs},
        {"POWER", variant.power.degree},
        {"FOLD", number(variant.power.fold)},
        {"IS_POWER", number(!variant.formula)},
        {"IS_DEEP", number(variant.isDeep())},
        {"WALKS", number(variant.walks)},
        {"TEXTBOOK", variant.textbook},
        {"UNCOUNTED_STEPS", variant.uncountedSteps},
        {"PARAMETER_PLANE", number(variant.plane == Plane::Parameter)},
        {"HAS_DOUBLE", number(variant.precision == Precision::Double)},
        {"FLOAT_FLOAT_START", number(variant.floatFloatStart)},
        {"KEEPS_DISTANCE", number(measures.distance)},
        {"KEEPS_SLOPE", number(measures.slope)},
        {"KEEPS_END", number(measures.end)},
        {"KEEPS_BASIN", number(measures.basin)},
        {"STRIPES", number(measures.stripes.size())},
        {"TRAPS", number(measures.traps.size())},
        {"RICH_INSIDE", number(measures.rich)},
        {"TRACES_INSIDE", number(variant.tracesInside)},
        {"SHADE_INTERIOR", number(measures.interior)},
        {"KEEPS_INDEX", number(measures.index.has_value())},
        {"VISITS_POINTS", number(measures.everyPoint)},
        {"VARIABLES", variant.formula ? variant.formula->variables : 0},
        {"ENTRIES", number(measures.bailout.has_value())},
        {"VALUES", measures.values()},
    });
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

// A CPU driver without vectors runs on llvmpipe, which drops deep branches and long loops in
// silence.
bool canInterpret(const Device& device) {
    return !device.isCpu || shapeFor(device) == Shape::Vector;
}

Variant Variant::choose(const Request& request, Shape shape, Precision precision) {
    Variant variant{.measures = request.measures(),
                    .plane = request.scene.plane,
                    .uncountedSteps = request.scene.uncountedSteps()};
    if (!request.scene.formula.has(Ability::Power)) {
        const bool isDeepOne = juliascope::isDeep(request.scene, precision);
        variant.iteration = isDeepOne ? Iteration::DeepFormula : Iteration::Formula;
        variant.formula = isDeepOne ? FormulaProgram::deep(request) : FormulaProgram::of(request);
        variant.precision = precision;
        const bool hasVectors =
            precision == Precision::Float && !request.scene.formula.isUsersFile();
        variant.lanes = hasVectors ? lanesOf(shape) : 1;
        return variant;
    }
    variant.power = request.scene.formula.power();
    const std::optional<double> bailout = variant.measures.bailout;
    const bool needsEveryStep =
        variant.measures.needEveryStep() || (bailout && orbitsCanReturn(request.scene, *bailout));
    if (juliascope::isDeep(request.scene, precision)) {
        const DeepKernel deep = DeepKernel::choose(request.scene, shape == Shape::Vector);
        variant.iteration = Iteration::DeepPower;
        variant.lanes = deep.lanes;
        variant.packs = deep.packs;
        variant.floatFloatStart = Fineness::of(request.scene).needsFloatFloatStart;
        variant.tracesInside = request.tracesInside();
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

Variant Variant::textbookFor(const Formula& formula) {
    Variant variant{Iteration::Textbook};
    while (textbookFormulas.at(variant.textbook).first != formula.text()) {
        ++variant.textbook;
    }
    return variant;
}

std::size_t Variant::savedBytes() const {
    static_assert(maxLayers <= kernel::MOST_ACCUMULATORS);
    const std::size_t shallow = kernel::SAVED_BYTES + (formula ? +kernel::FORMULA_BYTES : 0) +
                                measures.accumulators() * kernel::ACCUMULATOR_BYTES +
                                (measures.everyPoint ? +kernel::VISITS_BYTES : 0) +
                                (formula ? formula->variables * kernel::VARIABLE_BYTES : 0);
    return iteration == Iteration::DeepFormula ? 2 * shallow + kernel::PERTURBATION_BYTES : shallow;
}

Size Variant::itemSize() const {
    const int side = lanes == 1 ? 1 : vectorSide;
    return {side * packs, side};
}

std::string Variant::key() const {
    std::string key =
        fmt::format("{} {}", static_cast<int>(iteration), formula ? formula->key() : "");
    for (const auto& [name, value] : definitionsOf(*this)) {
        key += fmt::format(" {}", value);
    }
    return key;
}

std::string Variant::source(std::string_view file, KernelSource source) const {
    defineChoices(source, "FOLD", foldNames);
    defineChoices(source, "TRAP", trapShapeNames);
    defineChoices(source, "INSIDE", insideRuleNames);
    defineChoices(source, "OUTSIDE", outsideRuleNames);
    for (const auto& [name, value] : definitionsOf(*this)) {
        source.define(name, value);
    }
    for (int index = 0; const auto& [text, name] : textbookFormulas) {
        source.define(fmt::format("TEXTBOOK_{}", name), index++);
    }
    source.addEmbedded("sampling/orbit.cl");
    if (formula) {
        formula->addStartTo(source);
    }
    source.addEmbedded(iterationFiles.at(static_cast<int>(iteration)));
    source.addEmbedded(file);
    if (formula) {
        formula->addEndTo(source);
    }
    return source.text();
}

void defineShading(KernelSource& source, Target::Kind kind, const Style& style) {
    defineChoices(source, "COLORING", coloringNames);
    defineChoices(source, "BLEND", blendNames);
    defineChoices(source, "TARGET", Target::kindNames);
    source.define("TARGET", static_cast<int>(kind));
    source.define("LAYERED", static_cast<int>(!style.isPlain()));
}

}  // namespace juliascope
