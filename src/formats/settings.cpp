#include "formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/values.hpp"
#include "platform/files.hpp"

namespace juliascope {
namespace {

template <typename Target, typename Value>
bool assign(Target& target, const std::optional<Value>& value) {
    if (value) {
        target = *value;
    }
    return value.has_value();
}

template <typename Enum, typename Names>
std::optional<Enum> choiceOf(std::string_view text, const Names& names) {
    const auto found = std::ranges::find(names, lowercase(text));
    return found != names.end() ? std::optional(static_cast<Enum>(found - names.begin()))
                                : std::nullopt;
}

template <typename Names>
std::string oneOf(const Names& names) {
    return fmt::format("one of {}", fmt::join(names, ", "));
}

std::string upTo(int most) {
    return fmt::format("a whole number from 1 to {}", most);
}

std::string complexUpTo(double bound) {
    return fmt::format("a complex number such as -0.8+0.156i, with parts up to {}", bound);
}

bool setIterations(Scene& scene, std::string_view text) {
    if (lowercase(text) == "auto") {
        scene.iterations.reset();
        return true;
    }
    return assign(scene.iterations, countUpTo(text, maxIterations));
}

bool setDensity(Scene& scene, std::string_view text) {
    const bool automatic = lowercase(text) == "auto";
    if (!assign(scene.style.density, automatic ? 1 : numberWithin(text, 0.01, 100))) {
        return false;
    }
    scene.style.fit = automatic ? 1 : 0;
    return true;
}

/// A file's folder is no part of a scene.
bool setFormula(Scene& scene, std::string_view text) {
    if (extensionOf(text) == ".cl") {
        scene.formula = fs::path(text).filename().string();
        return true;
    }
    const std::vector<std::string> names = formulaNames();
    const auto index = choiceOf<std::size_t>(text, names);
    return assign(scene.formula, index ? std::optional(names[*index]) : std::nullopt);
}

template <typename Enum, typename Names>
std::string nameOfChoice(Enum choice, const Names& names) {
    return std::string(names.at(static_cast<std::size_t>(choice)));
}

template <typename Number>
std::string numberText(Number number) {
    return fmt::format("{}", number);
}

using Text = std::string_view;

std::vector<Setting> placeSettings() {
    using enum Setting::Type;
    return {
        {"formula", String, "The step from z and c", oneOf(formulaNames()) + ", or a .cl file",
         setFormula, [](const Scene& s) { return s.formula.name(); }},
        {"plane", String, "What a pixel is: a start z, or a seed c as in the Mandelbrot set",
         oneOf(planeNames),
         [](Scene& s, Text text) { return assign(s.plane, choiceOf<Plane>(text, planeNames)); },
         [](const Scene& s) { return nameOfChoice(s.plane, planeNames); }, 2},
        {"seed", String, "The constant c; in the parameter plane, the marker", complexUpTo(maxSeed),
         [](Scene& s, Text text) { return assign(s.seed, pointWithin(text, maxSeed)); },
         [](const Scene& s) { return s.seed.text(); }},
        {"center", String, "The middle of the view", complexUpTo(maxCenter),
         [](Scene& s, Text text) { return assign(s.view.center, pointWithin(text, maxCenter)); },
         [](const Scene& s) { return s.view.center.text(); }},
        {"span", String, "The height of the view in the plane",
         fmt::format("a number from 1e{} to 1e{}", minSpanExponent, maxSpanExponent),
         [](Scene& s, Text text) { return assign(s.view.span, spanOf(text)); },
         [](const Scene& s) { return s.view.span.text(); }},
        {"rotation", Number, "The turn of the view", "a number of degrees",
         [](Scene& s, Text text) { return assign(s.view.rotation, numberWithin(text, -1e9, 1e9)); },
         [](const Scene& s) { return numberText(s.view.rotation); }},
        {"iterations", NumberOrString, "The iteration limit", "auto or " + upTo(maxIterations),
         setIterations,
         [](const Scene& s) { return s.iterations ? numberText(*s.iterations) : "auto"; }},
        {"samples", Number, "The most samples a pixel; 1 turns anti-aliasing off", upTo(maxSamples),
         [](Scene& s, Text text) { return assign(s.samples, countUpTo(text, maxSamples)); },
         [](const Scene& s) { return numberText(s.samples); }},
    };
}

std::vector<Setting> colorSettings() {
    using enum Setting::Type;
    return {
        {"palette", String, "The colours", oneOf(paletteNames()),
         [](Scene& s, Text text) { return assign(s.style.palette, findPalette(text)); }},
        {"coloring", String, "How points that escape are coloured", oneOf(coloringNames),
         [](Scene& s, Text text) {
             return assign(s.style.coloring, choiceOf<Coloring>(text, coloringNames));
         },
         [](const Scene& s) { return nameOfChoice(s.style.coloring, coloringNames); }},
        {"interior", String, "How points that never escape are coloured", oneOf(interiorNames),
         [](Scene& s, Text text) {
             return assign(s.style.interior, choiceOf<Interior>(text, interiorNames));
         },
         [](const Scene& s) { return nameOfChoice(s.style.interior, interiorNames); }},
        {"density", NumberOrString,
         "How quickly colours follow one another; auto fits them to the view",
         "auto or a number from 0.01 to 100", setDensity,
         [](const Scene& s) {
             return s.style.hasAutoDensity() ? "auto" : numberText(s.style.density);
         }},
        {"fit", Number,
         "How far a number as density multiplies the fitted colours, not the fixed ones",
         "a number from 0 to 1",
         [](Scene& s, Text text) { return assign(s.style.fit, numberWithin(text, 0, 1)); },
         [](const Scene& s) { return numberText(s.style.fit); }, 2,
         [](const Scene& s) { return s.style.hasAutoDensity(); }},
        {"offset", Number, "Where the palette starts, in turns", "a number from -1000 to 1000",
         [](Scene& s, Text text) { return assign(s.style.offset, numberWithin(text, -1e3, 1e3)); },
         [](const Scene& s) { return numberText(s.style.offset); }},
        {"boundary", Boolean, "Plot the set itself over the picture", "on or off",
         [](Scene& s, Text text) {
             return assign(s.boundary, choiceOf<bool>(text, std::array<Text, 2>{"off", "on"}));
         },
         [](const Scene& s) { return std::string(s.boundary ? "on" : "off"); }},
    };
}

std::vector<Setting> mappingSettings() {
    using enum Setting::Type;
    constexpr int since = 2;
    return {
        {"mapping", String, "How counts become colours; entries is Fractint's way",
         oneOf(mappingNames),
         [](Scene& s, Text value) {
             return assign(s.style.mapping, choiceOf<Mapping>(value, mappingNames));
         },
         [](const Scene& s) { return nameOfChoice(s.style.mapping, mappingNames); }, since},
        {"logmap", NumberOrString, "With mapping entries, fits all counts into one turn",
         "off, on, old, or a count to start from: N, early:N, or -N for square roots",
         [](Scene& s, Text value) { return assign(s.style.entries.logMap, LogMap::parse(value)); },
         [](const Scene& s) { return s.style.entries.logMap.text(); }, since},
        {"inside", NumberOrString, "With mapping entries, the colour where there is no escape",
         fmt::format("an entry from 0 to {}, maxiter, bof60 or bof61", paletteEntries - 1),
         [](Scene& s, Text value) { return assign(s.style.entries.inside, Inside::parse(value)); },
         [](const Scene& s) { return s.style.entries.inside.text(); }, since},
        {"bailout", Number, "With mapping entries, the square of the escape radius",
         fmt::format("a number from {} to {}", minBailout, maxBailout),
         [](Scene& s, Text value) {
             return assign(s.style.entries.bailout, numberWithin(value, minBailout, maxBailout));
         },
         [](const Scene& s) { return numberText(s.style.entries.bailout); }, since},
    };
}

std::vector<Setting> sizeSettings() {
    using enum Setting::Type;
    return {
        {"resolution", String, "The size in pixels",
         fmt::format("720p, 1080p, 1440p, 4k, 8k or WIDTHxHEIGHT, up to {} a side", maxSide),
         [](Scene& s, Text text) { return assign(s.size, resolutionOf(text)); }},
        {"width", Number, "The width in pixels", upTo(maxSide),
         [](Scene& s, Text text) { return assign(s.size.width, countUpTo(text, maxSide)); },
         [](const Scene& s) { return numberText(s.size.width); }},
        {"height", Number, "The height in pixels", upTo(maxSide),
         [](Scene& s, Text text) { return assign(s.size.height, countUpTo(text, maxSide)); },
         [](const Scene& s) { return numberText(s.size.height); }},
        {"dpi", NumberOrString, "Pixels to an inch of a print", "off or " + upTo(maxDpi),
         [](Scene& s, Text text) {
             return assign(s.dpi, lowercase(text) == "off" ? 0 : countUpTo(text, maxDpi));
         },
         [](const Scene& s) { return s.dpi > 0 ? numberText(s.dpi) : "off"; }, 2},
    };
}

std::vector<Setting> makeSettings() {
    std::vector<Setting> all;
    for (const std::vector<Setting>& group :
         {placeSettings(), colorSettings(), mappingSettings(), sizeSettings()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

}  // namespace

void Setting::apply(Scene& scene, std::string_view value) const {
    if (!tryApply(scene, trimmed(value))) {
        throw InputError(fmt::format("expected {}, not {}", accepts, excerpt(value)));
    }
}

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
