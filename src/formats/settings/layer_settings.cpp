#include "formats/settings/settings.hpp"

#include <vector>

#include "formats/catalog.hpp"
#include "formats/settings/values.hpp"

namespace juliascope {
namespace {

constexpr double maxTrapPlace = 100;

bool setDensity(Layer& layer, std::string_view text) {
    const bool automatic = lowercase(text) == "auto";
    if (!assign(layer.density, automatic ? 1 : numberWithin(text, 0.01, 100))) {
        return false;
    }
    layer.fit = automatic ? 1 : 0;
    return true;
}

bool setTrapPlace(Layer& layer, std::string_view text) {
    const std::optional<Point> place = pointWithin(text, maxTrapPlace);
    return assign(layer.trap.place, place ? std::optional(place->value()) : std::nullopt);
}

bool setRank(Layer& layer, std::string_view text) {
    if (lowercase(text) == "auto") {
        layer.rank.reset();
        return true;
    }
    return assign(layer.rank, numberWithin(text, 0, 1));
}

bool reversePalette(Layer& layer, std::string_view text) {
    const std::optional<bool> wanted = choiceOf<bool>(text, switchNames);
    layer.palette = wanted.value_or(false) ? layer.palette.reversed() : layer.palette;
    return wanted.has_value();
}

bool shiftHue(Layer& layer, std::string_view text) {
    const std::optional<double> degrees = numberWithin(text, -360, 360);
    layer.palette = degrees ? layer.palette.withHueShift(*degrees) : layer.palette;
    return degrees.has_value();
}

bool setLayerName(Layer& layer, std::string_view text) {
    const std::optional<std::u32string> letters = lettersOf(text);
    return letters && letters->size() <= longestLayerName &&
           assign(layer.name, std::optional(text));
}

std::vector<LayerSetting> paletteSettings() {
    using enum SettingType;
    LayerSetting fit = numberSetting<Layer>(
        "fit", "How far a number as density multiplies the fitted colours, not the fixed ones", 0,
        1, &Layer::fit);
    fit.isImplied = &Layer::hasAutoDensity;
    return {
        {"palette", String, "The colours",
         oneOf(paletteNames()) + ", a harmony and a number such as triad-42",
         [](Layer& l, std::string_view text) { return assign(l.palette, findPalette(text)); }},
        {"reverse-palette", Boolean, "Take the palette the other way round", oneOf(switchNames),
         reversePalette},
        {"hue-shift", Number, "Turn the palette's hues", "a number of degrees from -360 to 360",
         shiftHue},
        choiceSetting<Layer>("coloring", "How points that escape are coloured", coloringNames,
                             &Layer::coloring, Saved::Always),
        choiceSetting<Layer>("interior", "How points that never escape are coloured", interiorNames,
                             &Layer::interior, Saved::Always),
        {"density", NumberOrString,
         "How quickly colours follow one another; auto fits them to the view",
         "auto or a number from 0.01 to 100", setDensity,
         [](const Layer& l) { return l.hasAutoDensity() ? "auto" : numberText(l.density); },
         Saved::Always},
        fit,
        {"rank", NumberOrString, "How far fitted colours go by the rank of a count, not its size",
         "auto or a number from 0 to 1", setRank,
         [](const Layer& l) { return l.rank ? numberText(*l.rank) : "auto"; }, Saved::Always},
        numberSetting<Layer>("offset", "Where the palette starts, in turns", -1000, 1000,
                             &Layer::offset, Saved::Always),
    };
}

std::vector<LayerSetting> controlSettings() {
    using enum SettingType;
    return {
        {"interior-color", String, "The colour of a flat interior", "a colour such as #ff8000",
         [](Layer& l, std::string_view text) {
             return assign(l.interiorColor, parseHexColor(text));
         },
         [](const Layer& l) { return hexColor(l.interiorColor); }},
        numberSetting<Layer>(
            "light-angle", "For relief: degrees anticlockwise from the right", -3600, 3600,
            [](auto& l) -> auto& { return l.lamp.angle; }),
        numberSetting<Layer>(
            "light-height", "For relief: degrees above the horizon", 0, 90,
            [](auto& l) -> auto& { return l.lamp.height; }),
        choiceSetting<Layer>("basins", "Give each basin of a formula a colour of its own",
                             switchNames, &Layer::basins),
        numberSetting<Layer>("relief-depth", "For relief: times the usual steepness", 0, 4,
                             &Layer::depth),
        numberSetting<Layer>("gloss", "For relief: how bright its highlights are", 0, 1,
                             &Layer::gloss),
        {"stripe-frequency", Number, "For stripes: how many in one turn", upTo(maxStripes),
         [](Layer& l, std::string_view text) {
             return assign(l.stripes, countUpTo(text, maxStripes));
         },
         [](const Layer& l) { return numberText(l.stripes); }},
        choiceSetting<Layer>(
            "trap-shape", "For trap: what the orbit's distance is taken from", trapShapeNames,
            [](auto& l) -> auto& { return l.trap.shape; }),
        {"trap-place", String, "For trap: where that lies", complexUpTo(maxTrapPlace), setTrapPlace,
         [](const Layer& l) { return complexText(l.trap.place); }},
        numberSetting<Layer>(
            "trap-size", "For trap: half the width of a ring or a square", 0, maxTrapPlace,
            [](auto& l) -> auto& { return l.trap.size; }),
        numberSetting<Layer>("trap-sharpness", "For trap: from a haze to clear lines", 0, 1,
                             &Layer::sharpness),
        numberSetting<Layer>("line-width", "For distance, trap and contours: times the usual width",
                             0.01, 100, &Layer::lineWidth),
    };
}

std::vector<LayerSetting> stackSettings() {
    return {
        choiceSetting<Layer>("blend", "How it mixes with those below", blendNames, &Layer::blend),
        numberSetting<Layer>("opacity", "How much of that shows", 0, 1, &Layer::opacity),
        choiceSetting<Layer>("shown", "Whether it counts at all", switchNames, &Layer::shown),
        {"name", SettingType::String, "What the list of layers calls it",
         fmt::format("a UTF-8 text of up to {} letters", longestLayerName), setLayerName,
         [](const Layer& l) { return l.name; }},
    };
}

std::vector<LayerSetting> makeLayerSettings() {
    std::vector<LayerSetting> all;
    for (const auto& group : {paletteSettings(), controlSettings(), stackSettings()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

}  // namespace

std::span<const LayerSetting> layerSettings() {
    static const std::vector<LayerSetting> settings = makeLayerSettings();
    return settings;
}

std::span<const LayerSetting> colorSettings() {
    static const std::size_t count = layerSettings().size() - stackSettings().size();
    return layerSettings().first(count);
}

}  // namespace juliascope
