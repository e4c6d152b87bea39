#include "surprise/variations.hpp"

#include "base/parallel.hpp"
#include "dynamics/twin.hpp"
#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "surprise/doubling.hpp"
#include "surprise/shapes.hpp"
#include "surprise/styling.hpp"
#include "surprise/surprise.hpp"
#include "travel/edge_map.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

class Varier {
public:
    Varier(const Leeway& leeway, Dice& dice, const ProgressReport& report)
        : leeway_(leeway), dice_(dice), report_(report) {}

    Scene shape(Scene scene) {
        if (isTwin(scene)) {
            return !leeway_.locksView && dice_.chance(leeway_.stray) ? doubled(scene)
                                                                     : withMovedTwin(scene);
        }
        if (needsFollowing(scene.view)) {
            return followed(scene);
        }
        if (!scene.formula.usesSeed() || scene.isParameterPlane()) {
            return withOtherParameters(scene);
        }
        Complex seed = scene.seed.value() + way(0.6 * std::min(scene.view.span.value() / 3, 1.0));
        if (suitsEdge(scene)) {
            seed = EdgeMap::of(scene.formula, scene.parameters)->nearestTo(seed);
        }
        scene.seed = shifted({}, FloatExp(seed), 8);
        return dice_.chance(0.3) ? withOtherParameters(scene) : scene;
    }

    Scene view(Scene scene) {
        constexpr double log2FinestPlainSpan = -12;
        const std::optional<Glimpse> glimpse = Glimpse::of(scene, squareGlimpse, report_);
        const std::optional<Complex> rich =
            glimpse ? richSpotIn(*glimpse, 0, 0.5, dice_) : std::nullopt;
        const bool canGoIn =
            scene.formula.has(Ability::Deep) || scene.view.span.log2() > log2FinestPlainSpan;
        const double doublings = (0.2 + 3 * leeway_.stray) * dice_.between(0.5, 1);
        if (canGoIn && (dice_.chance(0.7) || scene.view.span.value() > 1)) {
            const Complex spot = rich.value_or(way(0.3));
            scene.view = scene.view.zoomed(spot, doublings).panned(-leeway_.stray * spot);
        } else {
            scene.view = scene.view.zoomed(0, -doublings / 2);
        }
        scene.view = scene.view.turned(std::round(120 * leeway_.stray * dice_.between(-1, 1)));
        return scene;
    }

    Scene formula(Scene scene) {
        Scene other = scene;
        while (other.formula == scene.formula) {
            other = withAnyFormula(dice_.below(1U << 30U), scene);
        }
        if (!leeway_.locksShape && !leeway_.locksView && !scene.isParameterPlane()) {
            const bool staysDeep = isTwin(scene) && canDouble(other);
            const Shape kind = staysDeep ? Shape::Spirals : Shape::Lace;
            other.seed = firstSeedFor(kind, other, dice_);
            return findShape(kind, other, dice_, report_).scene;
        }
        scene.formula = other.formula;
        scene.parameters = other.parameters;
        scene.seed = leeway_.locksShape ? scene.seed : other.seed;
        scene.view = leeway_.locksView ? scene.view : other.view;
        return scene;
    }

    Scene colors(Scene scene) {
        Layer& bottom = scene.style.bottom();
        if (dice_.chance(leeway_.stray * leeway_.stray)) {
            dress(scene, dice_);
        } else if (dice_.chance(1.5 * leeway_.stray)) {
            bottom.palette = anyPalette(dice_);
        } else {
            const double side = dice_.chance(0.5) ? 1 : -1;
            bottom.palette = bottom.palette.withHueShift(
                side * (10 + 150 * leeway_.stray * dice_.between(0.3, 1)));
            bottom.offset += std::round(30 * leeway_.stray * dice_.between(-1, 1)) / 100;
        }
        return scene;
    }

private:
    static bool isTwin(const Scene& scene) {
        return !scene.isParameterPlane() && scene.view.span.value() < 0.3 && canDouble(scene) &&
               placeOfTwin(scene.family(), scene.seed, scene.view);
    }

    /// In any direction, and up to `furthest` long if the stray is 1.
    Complex way(double furthest) {
        const double length = furthest * (0.02 + leeway_.stray) * dice_.between(0.4, 1);
        return std::polar(length, dice_.angle());
    }

    Scene withMovedTwin(const Scene& scene) {
        return withTwinSeed(scene, seedReachOf(scene, report_) * FloatExp(way(0.5)));
    }

    Scene doubled(const Scene& scene) {
        std::optional<Doubling> shape =
            Doubling::near(scene, seedReachOf(scene, report_).log2() - 8, dice_, report_);
        if (shape) {
            shape->scene.view = View::about(shape->scene.view.center, scene.view.extent());
            shape = shape->doubled(0.3, dice_, report_);
        }
        if (!shape) {
            return withMovedTwin(scene);
        }
        Scene next = framed(shape->finished(report_), dice_, report_).scene;
        next.iterations.reset();
        return next;
    }

    Scene followed(Scene scene) {
        if (scene.isParameterPlane() || !scene.formula.has(Ability::Analytic) ||
            !scene.formula.usesSeed()) {
            return scene;
        }
        const Complex whole = way(0.02);
        const int steps = static_cast<int>(std::abs(whole) / longestFollowStep) + 1;
        Followed place{scene.seed, scene.view, nullptr, scene.family()};
        for (int step = 0; step < steps; ++step) {
            place = place.withSeed(
                shifted(place.seed, FloatExp(whole / static_cast<double>(steps)), 9), report_);
        }
        scene.seed = place.seed;
        scene.view = place.exactView(report_);
        return scene;
    }

    Scene withOtherParameters(Scene scene) {
        if (!scene.formula.isUsersFile()) {
            scene.parameters = scene.family().parameters;
        }
        for (auto& [name, value] : scene.parameters) {
            value =
                shifted(value, FloatExp(way(0.4 * std::max(std::abs(value.value()), 0.001))), 6);
        }
        return scene;
    }

    const Leeway& leeway_;
    Dice& dice_;
    const ProgressReport& report_;
};

/// The best of a few tries, as far as they can be judged.
Scene bestOf(const Scene& scene, Scene (Varier::*change)(Scene), Varier& varier,
             const ProgressReport& report) {
    constexpr int tries = 5;
    const std::optional<Glimpse> present = Candidate::judged(scene, report).glimpse;
    Candidate best{scene, -1};
    for (int attempt = 0; attempt < tries && (attempt == 0 || best.glimpse); ++attempt) {
        Candidate next = Candidate::judged((varier.*change)(scene), report);
        // Otherwise the best would be the one that has changed least.
        if (present && next.glimpse) {
            next.score *= std::pow(1.01 - likenessOf(*present, *next.glimpse), 2);
        }
        best = next.score > best.score ? next : best;
    }
    return best.scene;
}

Scene variationOf(const Scene& scene, const Leeway& leeway, int index, Dice dice,
                  const ProgressReport& report) {
    Varier varier(leeway, dice, report);
    // Each place in the grid has an aspect of its own. If a lock or the scene rules that out, it
    // takes the next.
    using Change = Scene (Varier::*)(Scene);
    const std::array<std::pair<Change, bool>, 4> aspects{{{&Varier::shape, leeway.locksShape},
                                                          {&Varier::view, leeway.locksView},
                                                          {&Varier::colors, leeway.locksColors},
                                                          {&Varier::formula, leeway.locksFormula}}};
    const int first = !leeway.locksFormula && index % 3 == 2
                          ? 3
                          : std::array{0, 0, 0, 0, 0, 1, 1, 2, 2}.at(index);
    Scene varied = scene;
    for (std::size_t turn = 0; turn < aspects.size() && varied == scene; ++turn) {
        if (const auto [change, isLocked] = aspects.at((first + turn) % aspects.size());
            !isLocked) {
            varied = change == &Varier::colors ? varier.colors(scene)
                                               : bestOf(scene, change, varier, report);
        }
    }
    const bool recolors =
        !leeway.locksColors && varied.style == scene.style && dice.chance(leeway.stray / 2);
    return recolors ? varier.colors(varied) : varied;
}

}  // namespace

std::vector<Scene> variationsOf(const Scene& scene, const Leeway& leeway, std::uint64_t number,
                                const ProgressReport& report) {
    std::vector<Scene> scenes =
        inParallel(variationCount, report, [&](int index, const ProgressReport& own) {
            return variationOf(scene, leeway, index, Dice(number * variationCount + index), own);
        });
    std::erase(scenes, scene);
    return scenes;
}

}  // namespace juliascope
