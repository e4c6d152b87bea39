#include "render/figure/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "dynamics/orbit_walker.hpp"
#include "dynamics/ray_landing.hpp"
#include "formula/formula_orbit.hpp"
#include "render/figure/typeface.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

std::vector<Complex> rayOf(const Scene& scene, Angle angle, const ProgressReport& report) {
    constexpr int mostSteps = 300;
    constexpr int longestQuickPeriod = 12;
    const Power power = scene.formula.power();
    if (!scene.isParameterPlane()) {
        return juliaRay(power, scene.seed.value(), angle);
    }
    std::vector<Complex> points = parameterRay(power, angle, mostSteps, report);
    // One that creeps towards a root would stop visibly short.
    const AngleOrbit orbit = AngleOrbit::of(angle, 2, longestQuickPeriod);
    if (power.isQuadratic() && orbit.preperiod == 0) {
        if (const std::optional<RayLanding> landing = RayLanding::of(angle, 0, report)) {
            points.push_back(landing->seed.value());
        }
    }
    return points;
}

std::vector<FloatExp> pinnedTypedOrbit(const Scene& scene, const Point& pixel) {
    FormulaOrbit<double> walker(*scene.formula.definition(), scene.parameters);
    walker.startAtPixel(pixel.value(), scene.commonSeed());
    std::vector<FloatExp> offsets;
    for (const Complex point : walker.points(scene.figure.orbitSteps)) {
        offsets.emplace_back(point - scene.view.center.value());
    }
    return offsets;
}

std::vector<FloatExp> pinnedOrbit(const Scene& scene, const Point& pixel) {
    if (!scene.formula.has(Ability::Deep)) {
        return pinnedTypedOrbit(scene, pixel);
    }
    const double log2Radius = std::min(scene.view.span.log2(), 0.0) - 32;
    const BigComplex center = toBig(scene.view.center, bitsForRadius(log2Radius));
    const auto walker = scene.isParameterPlane()
                            ? OrbitWalker::ofSeed(scene.family(), pixel, log2Radius).first
                            : OrbitWalker::of(scene.family(), scene.seed, pixel, log2Radius);
    std::vector<FloatExp> offsets{(walker->exact() - center).toFloatExp()};
    for (int step = 0; step < scene.figure.orbitSteps && !walker->hasEnded(); ++step) {
        walker->step();
        offsets.push_back((walker->exact() - center).toFloatExp());
    }
    return offsets;
}

std::string whyNoRaysOrCycles(const Scene& scene) {
    const Figure& figure = scene.figure;
    if (figure.rays.empty() && (figure.periods == 0 || scene.isParameterPlane())) {
        return "";
    }
    if (!scene.formula.has(Ability::AnalyticPower)) {
        return whyNotAble(scene, Ability::AnalyticPower, "Drawing rays and periodic points");
    }
    if (scene.view.span.value() < finestFigureSpan) {
        return fmt::format("Rays and periodic points are drawn down to a span of {}.",
                           finestFigureSpan);
    }
    const int degree = scene.formula.power().degree;
    const auto longest = static_cast<int>(std::log2(mostPeriodicPoints) / std::log2(degree));
    return figure.periods > longest && !scene.isParameterPlane()
               ? fmt::format("Periodic points of {} are drawn up to period {}.",
                             scene.formula.title(), longest)
               : "";
}

std::string whyNotWholeCaption(const std::string& caption) {
    if (caption.empty()) {
        return "";
    }
    const Typeface typeface;
    for (const char32_t letter : lettersOf(caption).value_or(U"")) {
        if (letter >= ' ' && !typeface.has(letter)) {
            return fmt::format("The font has no U+{:04X}, so the caption shows a box or a ? there.",
                               static_cast<unsigned>(letter));
        }
    }
    return "";
}

}  // namespace

Findings Findings::of(const Scene& scene, const Findings& earlier, const ProgressReport& report) {
    const Figure& figure = scene.figure;
    const Scene& then = earlier.scene;
    const bool sameSet = then.formula == scene.formula && then.plane == scene.plane &&
                         (scene.isParameterPlane() || then.seed == scene.seed);
    Findings found{scene};
    if (scene.formula.has(Ability::Typed)) {
        for (const Point& pixel : figure.orbits) {
            report(0);
            if (auto orbit = pinnedOrbit(scene, pixel); !orbit.empty()) {
                found.orbits.push_back(std::move(orbit));
            }
        }
    }
    if (!scene.formula.has(Ability::AnalyticPower)) {
        return found;
    }
    for (const Angle angle : figure.rays) {
        report(0);
        const auto known = std::ranges::find(then.figure.rays, angle);
        found.rays.push_back(sameSet && known != then.figure.rays.end()
                                 ? earlier.rays.at(known - then.figure.rays.begin())
                                 : rayOf(scene, angle, report));
    }
    if (sameSet && then.figure.periods == figure.periods) {
        found.cycles = earlier.cycles;
    } else if (!scene.isParameterPlane()) {
        found.cycles = allCycles(scene.formula.power(), scene.seed.value(), figure.periods, report);
    }
    return found;
}

std::string whyNotWholeFigure(const Scene& scene) {
    std::vector<std::string> reasons{whyNotWholeCaption(scene.figure.caption),
                                     whyNoRaysOrCycles(scene)};
    if (!scene.figure.orbits.empty()) {
        reasons.push_back(whyNotAble(scene, Ability::Typed, "Pinning an orbit"));
    }
    std::erase(reasons, "");
    return fmt::format("{}", fmt::join(reasons, " "));
}

}  // namespace juliascope
