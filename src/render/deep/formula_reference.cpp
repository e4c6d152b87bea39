#include "render/deep/reference.hpp"

#include "render/deep/formula_orbit_maker.hpp"

namespace juliascope {
namespace {

using Plan = FormulaOrbitMaker::Plan;

/// A pixel that outlasts such an orbit has little to lose by going on alone.
constexpr int stepsOfMinorOrbit = 1 << 15;
/// A cube can shrink a pixel of the usual size to far below a float's rounding.
constexpr int grownBesideFlatterPoint = -6;

/// An orbit that settles is timed by its arrival near its cycle, so no BLA may pass that place. It
/// is known only at the end, and the orbit is then walked again.
ReferenceOrbit walked(const Recipe& recipe, Plan plan, FormulaLinks& links,
                      const FormulaWalker& walker, const ProgressReport& report) {
    FormulaOrbitMaker first(recipe, plan, links, walker);
    ReferenceOrbit orbit = first.make(report);
    if (!first.coarseTrap()) {
        return orbit;
    }
    plan.trap = *first.coarseTrap();
    return FormulaOrbitMaker(recipe, plan, links, walker).make(report);
}

Reference withAllOrbits(const Recipe& recipe, const Plan& ofView, const FormulaWalker& walker,
                        const ProgressReport& report) {
    const BigComplex seed = FormulaWalker::exactSeed(recipe.seed, walker.log2Radius());
    FormulaLinks links(recipe, seed, walker.log2Radius());
    std::vector<ReferenceOrbit> orbits;
    orbits.push_back(walked(recipe, ofView, links, walker, partOf(report, 0, 0.8)));
    int room = recipe.mostEntries;
    while (std::ssize(orbits) < links.orbitCount()) {
        room -= orbits.back().last() + 1;
        const FormulaLinks::Source source = links.sourceOf(static_cast<int>(orbits.size()));
        const Plan plan{
            .count = source.origin.isPixel ? -1 : 0,
            .image = {FloatExp(source.origin.isPixel ? 1.0 : 0.0)},
            .log2Farthest = source.log2Farthest,
            .steps = source.isMinor ? std::min(recipe.steps, stepsOfMinorOrbit) : recipe.steps,
            .mostEntries = std::max(room / 2, 4)};
        const FormulaWalker next(recipe.family, seed, source.origin, source.log2Radius,
                                 recipe.isOfSeeds() ? -recipe.depth : noRadius);
        orbits.push_back(walked(recipe, plan, links, next, partOf(report, 0.8, 1)));
    }
    FormulaRecords(*recipe.form()).join(orbits);

    Reference reference{.recipe = recipe, .firstPrevious = walker.model().at(Op::Previous)};
    if (links.meetsFlatterPoint()) {
        reference.grownExponent = grownBesideFlatterPoint;
    }
    for (ReferenceOrbit& orbit : orbits) {
        reference.orbits.push_back(std::make_shared<const ReferenceOrbit>(std::move(orbit)));
    }
    for (const FloatExp& value : walker.model().values().rounded()) {
        reference.constants.push_back(coefficientOf(value));
    }
    return reference;
}

Plan planOfView(const Recipe& recipe, int count, const Linear& image) {
    return {.isOfView = true,
            .count = count,
            .image = image,
            .log2Farthest = recipe.log2Reach + image.log2(),
            .steps = recipe.steps,
            .mostEntries = recipe.mostEntries / 2};
}

}  // namespace

Reference Reference::ofFormula(const Recipe& recipe, const ProgressReport& report) {
    const auto seed = recipe.isOfSeeds() ? std::nullopt : std::optional(recipe.seed);
    return withAllOrbits(recipe, planOfView(recipe, -1, {}),
                         FormulaWalker::ofPixel(recipe.family, seed, recipe.start, -recipe.depth),
                         report);
}

Reference Reference::ofFormulaAlong(const Recipe& recipe, const Track& track) {
    const Track::Tail tail = track.tail();
    const Linear image{tail.extent / track.extent()};
    const double log2Radius = image.log2() - recipe.depth;
    Plan plan = planOfView(recipe, tail.first, image);
    plan.guide = tail.points.subspan(1);
    const FormulaWalker walker(recipe.family, FormulaWalker::exactSeed(recipe.seed, log2Radius),
                               {toBig(FloatExp(tail.points.front()), 53)}, log2Radius);
    return withAllOrbits(recipe, plan, walker, {});
}

}  // namespace juliascope
