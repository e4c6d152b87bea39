#include "bench/scenes.hpp"

#include <array>

#include "dynamics/exact_cycle.hpp"
#include "formats/catalog.hpp"

namespace juliascope {
namespace {

/// With a fixed density, so that no survey is needed for the colours.
Style fixedStyle() {
    return Style::of({.palette = defaultLayer().palette, .interior = Interior::Flat, .fit = 0});
}

Scene plainScene(std::string_view seed, std::string_view center, double span, int limit) {
    Scene scene{.style = fixedStyle()};
    scene.seed = Point::parse(seed).value();
    scene.view = {Point::parse(center).value(), Decimal(span)};
    scene.iterations = limit;
    scene.samples = 1;
    return scene;
}

Scene typedScene(std::string_view formula, std::string_view seed, double span) {
    Scene scene = plainScene(seed, "0", span, 1000);
    scene.formula = std::string(formula);
    return scene;
}

Scene deepScene(std::string_view preset) {
    Scene scene = presetScene(preset);
    scene.style = fixedStyle();
    scene.samples = 1;
    return scene;
}

/// About a point of period 12, which takes milliseconds to find. Once the view has grown, its
/// pixels take about as many steps as those of off-centre.
Scene deepestScene() {
    Scene scene = deepScene("deep-1000");
    scene.view = {periodicPoint(scene.seed, {0.33489896241617, 0.36781214857930}, 12, 10'020),
                  Decimal::parse("1e-10000").value()};
    return scene;
}

/// Of period 3465 at 1e-47, with a limit of a thousand periods.
Scene minibrotScene() {
    Scene scene = deepScene("minibrot");
    scene.iterations = 3'465'000;
    return scene;
}

struct Entry {
    std::string_view name;
    Scene (*make)();
    bool deep = false;
    bool allInside = false;
    bool heavy = false;
};

constexpr std::array<Entry, 14> entries{{
    {"spiral", [] { return plainScene("-0.8+0.156i", "0", 2.4, 1000); }},
    {"off-centre", [] { return plainScene("-0.8+0.156i", "0.9-0.1i", 1, 1000); }},
    {"rabbit", [] { return plainScene("-0.123+0.745i", "0", 2.4, 5000); }},
    {.name = "siegel",
     .make =
         [] { return plainScene("-0.3905408702184-0.586787907346969i", "-0.37-0.34i", 0.1, 5000); },
     .allInside = true,
     .heavy = true},
    {"typed-quadratic", [] { return typedScene("z^2 + c", "-0.8+0.156i", 2.4); }},
    {"typed-rational", [] { return typedScene("z^3 + c/z^3", "0.02+0.13i", 2.6); }},
    {"typed-sine", [] { return typedScene("c sin(z)", "1+0.45i", 6); }},
    {.name = "deep-100", .make = [] { return deepScene("deep-100"); }, .deep = true},
    {.name = "deep-1000", .make = [] { return deepScene("deep-1000"); }, .deep = true},
    {.name = "deep-10000", .make = deepestScene, .deep = true},
    {.name = "deep-cubic", .make = [] { return deepScene("deep-cubic"); }, .deep = true},
    {.name = "deep-rational", .make = [] { return deepScene("deep-rational"); }, .deep = true},
    {.name = "deep-sine", .make = [] { return deepScene("deep-sine"); }, .deep = true},
    {.name = "minibrot", .make = minibrotScene, .deep = true, .heavy = true},
}};

}  // namespace

std::vector<std::string> benchSceneNames() {
    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const Entry& entry : entries) {
        names.emplace_back(entry.name);
    }
    return names;
}

std::vector<BenchScene> benchScenes() {
    std::vector<BenchScene> scenes;
    scenes.reserve(entries.size());
    for (const Entry& entry : entries) {
        scenes.push_back(
            {std::string(entry.name), entry.make(), entry.deep, entry.allInside, entry.heavy});
    }
    return scenes;
}

}  // namespace juliascope
