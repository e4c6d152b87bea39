#include "formats/catalog.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cmath>

#include "base/errors.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "formats/native/layer_table.hpp"
#include "formats/native/scene_file.hpp"
#include "formula/built_in.hpp"
#include "scene/harmony.hpp"

namespace juliascope {
namespace {

std::vector<BuiltInPalette> readBuiltInPalettes() {
    std::vector<BuiltInPalette> palettes;
    const toml::table file = toml::parse(resource("assets/palettes.toml"));
    for (const toml::node& node : *file["palette"].as_array()) {
        const toml::table& entry = *node.as_table();
        std::vector<Color> colors;
        for (const toml::node& color : *entry["colors"].as_array()) {
            colors.push_back(parseHexColor(color.ref<std::string>()).value());
        }
        palettes.push_back({Palette::evenlySpaced(entry["name"].ref<std::string>(), colors),
                            entry["safe"].value_or(false)});
    }
    return palettes;
}

std::vector<Look> readLooks(std::string_view file) {
    std::vector<Look> looks;
    const toml::table table = toml::parse(resource(file), file);
    for (const toml::node& node : *table["look"].as_array()) {
        looks.push_back(lookFromTable(*node.as_table()));
    }
    return looks;
}

std::vector<Lesson> readLessons() {
    std::vector<Lesson> all;
    for (const std::string& name : resourceStems("assets/tours")) {
        const std::string file = fmt::format("assets/tours/{}.toml", name);
        const Opened opened = openScene(resource(file), file);
        all.push_back({opened.scene.figure.caption, opened.film.value()});
    }
    return all;
}

View viewOf(const Extent& extent) {
    return {Point::of(extent.center), Decimal(extent.span)};
}

/// Has the seed, the view and the parameters that show a formula off.
Scene modelOf(const Formula& formula) {
    if (formula.has(Ability::Quadratic) || formula.isUsersFile()) {
        return defaultScene();
    }
    if (formula.isBuiltIn()) {
        return presetScene(formula.name());
    }
    const FirstLook& look = formula.definition()->firstLook();
    return {
        .seed = Point::of(look.seed), .view = viewOf(look.julia), .parameters = look.parameters};
}

}  // namespace

std::span<const BuiltInPalette> builtInPalettes() {
    static const std::vector<BuiltInPalette> palettes = readBuiltInPalettes();
    return palettes;
}

std::vector<std::string> paletteNames() {
    std::vector<std::string> names;
    for (const BuiltInPalette& entry : builtInPalettes()) {
        names.push_back(entry.palette.name);
    }
    return names;
}

std::optional<Palette> findPalette(std::string_view name) {
    for (const BuiltInPalette& entry : builtInPalettes()) {
        if (entry.palette.name == lowercase(name)) {
            return entry.palette;
        }
    }
    return generatedPalette(lowercase(name));
}

std::span<const Look> builtInLooks() {
    static const std::vector<Look> looks = readLooks("assets/looks.toml");
    return looks;
}

std::vector<std::string> lookNames() {
    std::vector<std::string> names;
    std::ranges::transform(builtInLooks(), std::back_inserter(names), &Look::name);
    return names;
}

std::optional<Look> findLook(std::string_view name) {
    const auto found = std::ranges::find(builtInLooks(), lowercase(name), &Look::name);
    return found != builtInLooks().end() ? std::optional(*found) : std::nullopt;
}

std::span<const Look> readyLayers() {
    static const std::vector<Look> layers = readLooks("assets/layers.toml");
    return layers;
}

std::span<const Look> surpriseLooks() {
    static const std::vector<Look> looks = readLooks("assets/surprises.toml");
    return looks;
}

std::vector<std::string> presetNames() {
    return resourceStems("assets/presets");
}

Scene presetScene(std::string_view name) {
    const std::string file = fmt::format("assets/presets/{}.toml", lowercase(name));
    if (const auto text = findResource(file)) {
        return parseScene(*text, file);
    }
    throw InputError(
        fmt::format("expected one of {}, not {}", fmt::join(presetNames(), ", "), excerpt(name)));
}

std::vector<Exhibit> exhibits() {
    std::vector<Exhibit> all;
    const toml::table file = toml::parse(resource("assets/gallery.toml"));
    for (const toml::node& node : *file["group"].as_array()) {
        const toml::table& group = *node.as_table();
        for (const toml::node& scene : *group["scenes"].as_array()) {
            const toml::array& names = *scene.as_array();
            all.push_back({names[0].ref<std::string>(), names[1].ref<std::string>(),
                           group["title"].ref<std::string>()});
        }
    }
    return all;
}

std::span<const Lesson> lessons() {
    static const std::vector<Lesson> all = readLessons();
    return all;
}

std::vector<std::string> formulaNames() {
    std::vector<std::string> names;
    for (const BuiltInFormula& formula : builtInFormulas()) {
        names.emplace_back(formula.name);
    }
    return names;
}

Scene withFormula(Scene scene, const Formula& formula) {
    scene.formula = formula;
    if (formula.isFractints() || !formula.usesSeed()) {
        scene.plane = formula.definition()->isOfParameterPlane() ? Plane::Parameter : Plane::Julia;
    }
    const Scene model = modelOf(formula);
    scene.seed = model.seed;
    scene.view = wholeView(formula, scene.plane);
    scene.iterations.reset();
    scene.credit.clear();
    scene.parameters = model.parameters;
    return scene;
}

View wholeView(const Formula& formula, Plane plane) {
    if (plane == Plane::Julia) {
        return modelOf(formula).view;
    }
    if (const std::optional<Extent> seeds = formula.seedExtent()) {
        return viewOf(*seeds);
    }
    return viewOf({0, std::round(1200 * modelOf(formula).view.span.value()) / 1000});
}

Layer defaultLayer() {
    return {.palette = builtInPalettes().front().palette};
}

Scene defaultScene() {
    return {.style = Style::of(defaultLayer())};
}

}  // namespace juliascope
