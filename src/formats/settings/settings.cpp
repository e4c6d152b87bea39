#include "formats/settings/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/digest.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/readers.hpp"
#include "formats/settings/values.hpp"
#include "platform/files.hpp"

namespace juliascope {
namespace {

bool setIterations(Scene& scene, std::string_view text) {
    if (lowercase(text) == "auto") {
        scene.iterations.reset();
        return true;
    }
    return assign(scene.iterations, countUpTo(text, maxIterations));
}

/// A file's folder is no part of a scene.
std::optional<Formula> formulaOf(std::string_view text) {
    if (!fractint::isSource(text) && holds(text, FileContent::Formula)) {
        return fs::path(text).filename().string();
    }
    const std::vector<std::string> names = formulaNames();
    if (const auto index = choiceOf<std::size_t>(text, names)) {
        return names[*index];
    }
    try {
        return std::string(text);
    } catch (const FormulaError&) {
        // One word is more likely a misspelled name than mathematics.
        if (lowercase(text).find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string::npos) {
            return std::nullopt;
        }
        throw;
    }
}

bool setFormula(Scene& scene, std::string_view text) {
    const std::optional<Formula> formula = formulaOf(text);
    if (formula && formula->name() != scene.formula.name()) {
        scene.formula = *formula;
        scene.parameters.clear();
    }
    return formula.has_value();
}

bool setFormulaVersion(Scene& scene, std::string_view text) {
    const std::string version = lowercase(text);
    if (version != "latest" && !isDigest(version)) {
        return false;
    }
    if (scene.formula.isUsersFile()) {
        scene.formula = {scene.formula.name(), isDigest(version) ? version : ""};
    }
    return true;
}

std::string formulaVersionText(const Scene& scene) {
    return scene.formula.version().empty() ? "latest" : scene.formula.version();
}

bool setParameters(Scene& scene, std::string_view text) {
    ParameterValues values = scene.parameters;
    for (const std::string_view item : itemsOf(text)) {
        const std::vector<std::string_view> sides = split(item, '=');
        const auto value =
            sides.size() == 2 ? pointWithin(trimmed(sides[1]), maxParameter) : std::nullopt;
        if (lowercase(item) == "none") {
            values.clear();
        } else if (value && wordsOf(sides[0]).size() == 1) {
            values[std::string(trimmed(sides[0]))] = *value;
        } else {
            return false;
        }
    }
    return values.size() <= mostSceneParameters && assign(scene.parameters, std::optional(values));
}

std::string parametersText(const Scene& scene) {
    std::vector<std::string> items;
    for (const auto& [name, value] : scene.parameters) {
        items.push_back(fmt::format("{}={}", name, value.text()));
    }
    return listText(items);
}

using Text = std::string_view;

std::vector<Setting> placeSettings() {
    using enum SettingType;
    return {
        {"formula", String, "The step from z and c",
         "mathematics such as z^3 + c/z, a .cl or .frm file, or " + oneOf(formulaNames()),
         setFormula, [](const Scene& s) { return s.formula.name(); }, Saved::Always},
        {"formula-version", String, "Which version of a .cl file",
         "latest, or the 16 hexadecimal digits that a saved scene has", setFormulaVersion,
         formulaVersionText},
        {"param", Names, "A parameter of the formula",
         fmt::format("NAME=VALUE, such as p=0.2+0.1i; up to {}, parted by semicolons",
                     mostSceneParameters),
         setParameters, parametersText},
        choiceSetting<Scene>("plane",
                             "What a pixel is: a start z, or a seed c as in the Mandelbrot set",
                             planeNames, &Scene::plane),
        {"seed", String, "The constant c; in the parameter plane, the marker", complexUpTo(maxSeed),
         [](Scene& s, Text text) { return assign(s.seed, pointWithin(text, maxSeed)); },
         [](const Scene& s) { return s.seed.text(); }, Saved::Always},
        {"center", String, "The middle of the view", complexUpTo(maxCenter),
         [](Scene& s, Text text) { return assign(s.view.center, pointWithin(text, maxCenter)); },
         [](const Scene& s) { return s.view.center.text(); }, Saved::Always},
        {"span", String, "The height of the view in the plane",
         fmt::format("a number from 1e{} to 1e{}", minSpanExponent, maxSpanExponent),
         [](Scene& s, Text text) { return assign(s.view.span, spanOf(text)); },
         [](const Scene& s) { return s.view.span.text(); }, Saved::Always},
        {"rotation", Number, "The turn of the view", "a number of degrees",
         [](Scene& s, Text text) { return assign(s.view.rotation, numberWithin(text, -1e9, 1e9)); },
         [](const Scene& s) { return numberText(s.view.rotation); }, Saved::Always},
        choiceSetting<Scene>(
            "mirror", "Show the plane upside down", switchNames,
            [](auto& s) -> auto& { return s.view.distortion.mirror; }),
        numberSetting<Scene>(
            "stretch", "How many times wider than true the plane is drawn", 1 / maxElongation,
            maxElongation, [](auto& s) -> auto& { return s.view.distortion.stretch; }),
        numberSetting<Scene>(
            "skew", "The degrees by which upright lines lean to the right", -maxSkew, maxSkew,
            [](auto& s) -> auto& { return s.view.distortion.skew; }),
        {"iterations", NumberOrString, "The iteration limit", "auto or " + upTo(maxIterations),
         setIterations,
         [](const Scene& s) { return s.iterations ? numberText(*s.iterations) : "auto"; },
         Saved::Always},
        {"samples", Number, "The most samples a pixel; 1 turns anti-aliasing off", upTo(maxSamples),
         [](Scene& s, Text text) { return assign(s.samples, countUpTo(text, maxSamples)); },
         [](const Scene& s) { return numberText(s.samples); }, Saved::Always},
    };
}

Setting ofBottomLayer(const LayerSetting& own) {
    Setting setting{own.name, own.type, own.meaning, own.accepts,
                    [&own](Scene& s, Text text) { return own.tryApply(s.style.bottom(), text); }};
    setting.saved = own.saved;
    if (own.text) {
        setting.text = [&own](const Scene& s) { return own.text(s.style.bottom()); };
    }
    if (own.isImplied) {
        setting.isImplied = [&own](const Scene& s) { return own.isImplied(s.style.bottom()); };
    }
    return setting;
}

bool setLook(Scene& scene, std::string_view text) {
    const std::optional<Look> look = findLook(text);
    return assign(scene.style, look ? std::optional(look->style()) : std::nullopt);
}

std::vector<Setting> styleSettings() {
    using enum SettingType;
    std::vector<Setting> settings{
        {"look", String, "A set of layers, in place of the scene's", oneOf(lookNames()), setLook}};
    std::ranges::transform(colorSettings(), std::back_inserter(settings), ofBottomLayer);
    settings.push_back(choiceSetting<Scene>("boundary", "Plot the set itself over the picture",
                                            switchNames, &Scene::boundary, Saved::Always));
    settings.push_back(choiceSetting<Scene>("smooth-escape",
                                            "For sine and exponential: colours without steps",
                                            switchNames, &Scene::smoothsEscape));
    return settings;
}

std::vector<Setting> finishSettings() {
    return {
        numberSetting<Scene>(
            "brightness", "Makes the whole picture darker or lighter", -1, 1,
            [](auto& s) -> auto& { return s.grade.brightness; }),
        numberSetting<Scene>(
            "contrast", "Makes it softer or harder", -1, 1,
            [](auto& s) -> auto& { return s.grade.contrast; }),
        numberSetting<Scene>(
            "saturation", "Makes it greyer or more colourful", -1, 1,
            [](auto& s) -> auto& { return s.grade.saturation; }),
        choiceSetting<Scene>("alpha", "Leave a clear interior clear in a PNG", switchNames,
                             &Scene::alpha),
        {"credit", SettingType::String, "Whose picture this was made from",
         fmt::format("a UTF-8 text of up to {} bytes", longestCredit),
         [](Scene& s, Text text) {
             return text.size() <= longestCredit && lettersOf(text) &&
                    assign(s.credit, std::optional(text));
         },
         [](const Scene& s) { return s.credit; }},
    };
}

std::vector<Setting> sizeSettings() {
    using enum SettingType;
    return {
        {"resolution", String, "The size in pixels",
         fmt::format("720p, 1080p, 1440p, 4k, 8k or WIDTHxHEIGHT, up to {} a side", maxSide),
         [](Scene& s, Text text) { return assign(s.size, resolutionOf(text)); }},
        {"width", Number, "The width in pixels", upTo(maxSide),
         [](Scene& s, Text text) { return assign(s.size.width, countUpTo(text, maxSide)); },
         [](const Scene& s) { return numberText(s.size.width); }, Saved::Always},
        {"height", Number, "The height in pixels", upTo(maxSide),
         [](Scene& s, Text text) { return assign(s.size.height, countUpTo(text, maxSide)); },
         [](const Scene& s) { return numberText(s.size.height); }, Saved::Always},
        {"dpi", NumberOrString, "Pixels to an inch of a print", "off or " + upTo(maxDpi),
         [](Scene& s, Text text) {
             return assign(s.dpi, lowercase(text) == "off" ? 0 : countUpTo(text, maxDpi));
         },
         [](const Scene& s) { return s.dpi > 0 ? numberText(s.dpi) : "off"; }},
    };
}

std::vector<Setting> makeSettings() {
    std::vector<Setting> all;
    for (const std::vector<Setting>& group : {placeSettings(), styleSettings(), entrySettings(),
                                              finishSettings(), figureSettings(), sizeSettings()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

}  // namespace

std::span<const Setting> sceneSettings() {
    static const std::vector<Setting> settings = makeSettings();
    return settings;
}

const Setting* findSetting(std::string_view name) {
    const auto settings = sceneSettings();
    const auto found = std::ranges::find(settings, name, &Setting::name);
    return found != settings.end() ? &*found : nullptr;
}

}  // namespace juliascope
