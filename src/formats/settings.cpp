#include "formats/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "base/errors.hpp"
#include "base/files.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"

namespace juliascope {
namespace {

template <typename Target, typename Value>
bool assign(Target& target, const std::optional<Value>& value) {
    if (value) {
        target = *value;
    }
    return value.has_value();
}

std::optional<Point> pointWithin(std::string_view text, double bound) {
    const auto point = Point::parse(text);
    const bool within =
        point && std::abs(point->re.value()) <= bound && std::abs(point->im.value()) <= bound;
    return within ? point : std::nullopt;
}

std::optional<double> numberWithin(std::string_view text, double least, double most) {
    const auto number = parseNumber<double>(withPlainSigns(text));
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

/// Also "1e6", which is how people write large limits.
std::optional<int> countUpTo(std::string_view text, int most) {
    const auto number = numberWithin(text, 1, most);
    return number && *number == std::floor(*number) ? std::optional(static_cast<int>(*number))
                                                    : std::nullopt;
}

std::optional<Decimal> spanOf(std::string_view text) {
    const auto span = Decimal::parse(withPlainSigns(text));
    const bool within = span && !span->isZero() && !span->isNegative() &&
                        span->exponent() >= minSpanExponent &&
                        span->value() <= std::pow(10, maxSpanExponent);
    return within ? span : std::nullopt;
}

std::optional<Size> resolutionOf(std::string_view text) {
    const std::map<std::string, Size> named{{"720p", {1280, 720}},
                                            {"1080p", {1920, 1080}},
                                            {"1440p", {2560, 1440}},
                                            {"4k", {3840, 2160}},
                                            {"8k", {7680, 4320}}};
    const std::string plain = replaced(lowercase(text), "\u00D7", "x");
    if (named.contains(plain)) {
        return named.at(plain);
    }
    const auto sides = split(plain, 'x');
    const auto width = countUpTo(sides.front(), maxSide);
    const auto height = countUpTo(sides.back(), maxSide);
    return sides.size() == 2 && width && height ? std::optional(Size{*width, *height})
                                                : std::nullopt;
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

std::vector<Setting> makeSettings() {
    using enum Setting::Type;
    using Text = std::string_view;
    return {
        {"formula", String, "The step from z and c", oneOf(formulaNames()) + ", or a .cl file",
         setFormula},
        {"seed", String, "The constant c", complexUpTo(maxSeed),
         [](Scene& s, Text text) { return assign(s.seed, pointWithin(text, maxSeed)); }},
        {"center", String, "The middle of the view", complexUpTo(maxCenter),
         [](Scene& s, Text text) { return assign(s.view.center, pointWithin(text, maxCenter)); }},
        {"span", String, "The height of the view in the plane",
         fmt::format("a number from 1e{} to 1e{}", minSpanExponent, maxSpanExponent),
         [](Scene& s, Text text) { return assign(s.view.span, spanOf(text)); }},
        {"rotation", Number, "The turn of the view", "a number of degrees",
         [](Scene& s, Text text) {
             return assign(s.view.rotation, numberWithin(text, -1e9, 1e9));
         }},
        {"iterations", NumberOrString, "The iteration limit", "auto or " + upTo(maxIterations),
         setIterations},
        {"samples", Number, "The most samples a pixel; 1 turns anti-aliasing off", upTo(maxSamples),
         [](Scene& s, Text text) { return assign(s.samples, countUpTo(text, maxSamples)); }},
        {"palette", String, "The colours", oneOf(paletteNames()),
         [](Scene& s, Text text) { return assign(s.style.palette, findPalette(text)); }},
        {"coloring", String, "How points that escape are coloured", oneOf(coloringNames),
         [](Scene& s, Text text) {
             return assign(s.style.coloring, choiceOf<Coloring>(text, coloringNames));
         }},
        {"interior", String, "How points that never escape are coloured", oneOf(interiorNames),
         [](Scene& s, Text text) {
             return assign(s.style.interior, choiceOf<Interior>(text, interiorNames));
         }},
        {"density", Number, "How quickly colours follow one another", "a number from 0.01 to 100",
         [](Scene& s, Text text) {
             return assign(s.style.density, numberWithin(text, 0.01, 100));
         }},
        {"offset", Number, "Where the palette starts, in turns", "a number from -1000 to 1000",
         [](Scene& s, Text text) { return assign(s.style.offset, numberWithin(text, -1e3, 1e3)); }},
        {"boundary", Boolean, "Plot the set itself over the picture", "on or off",
         [](Scene& s, Text text) {
             return assign(s.boundary, choiceOf<bool>(text, std::array<Text, 2>{"off", "on"}));
         }},
        {"resolution", String, "The size in pixels",
         fmt::format("720p, 1080p, 1440p, 4k, 8k or WIDTHxHEIGHT, up to {} a side", maxSide),
         [](Scene& s, Text text) { return assign(s.size, resolutionOf(text)); }},
        {"width", Number, "The width in pixels", upTo(maxSide),
         [](Scene& s, Text text) { return assign(s.size.width, countUpTo(text, maxSide)); }},
        {"height", Number, "The height in pixels", upTo(maxSide),
         [](Scene& s, Text text) { return assign(s.size.height, countUpTo(text, maxSide)); }},
    };
}

}  // namespace

void Setting::apply(Scene& scene, std::string_view text) const {
    if (!tryApply(scene, trimmed(text))) {
        throw InputError(fmt::format("expected {}, not {}", accepts, excerpt(text)));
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
