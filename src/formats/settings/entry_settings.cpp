#include <fmt/format.h>

#include "formats/settings/settings.hpp"

namespace juliascope {
namespace {

/// For a part of the rules that has `parse` and `text`.
template <typename Part>
Setting ruleSetting(std::string_view name, std::string_view meaning, std::string accepts,
                    Part EntryRules::*part) {
    return {name,
            SettingType::NumberOrString,
            meaning,
            std::move(accepts),
            [=](Scene& scene, std::string_view text) {
                return assign(scene.style.entries.*part, Part::parse(text));
            },
            [=](const Scene& scene) { return (scene.style.entries.*part).text(); }};
}

std::string entryOrOneOf(std::span<const std::string_view> names) {
    return fmt::format("an entry from 0 to {}, or {}", paletteEntries - 1, oneOf(names.subspan(1)));
}

bool setDecomposition(Scene& scene, std::string_view text) {
    return assign(scene.style.entries.decomposition,
                  lowercase(text) == "off" ? 0 : wholeWithin(text, 0, maxIterations));
}

bool setBiomorph(Scene& scene, std::string_view text) {
    const std::optional<int> index = wholeWithin(text, 0, maxIterations);
    const bool isRead = index || lowercase(text) == "off";
    scene.style.entries.biomorph = isRead ? index : scene.style.entries.biomorph;
    return isRead;
}

std::string offOr(std::optional<int> number) {
    return number ? numberText(*number) : "off";
}

}  // namespace

std::vector<Setting> entrySettings() {
    using enum SettingType;
    return {
        choiceSetting<Scene>(
            "mapping", "How counts become colours; entries is Fractint's way", mappingNames,
            [](auto& s) -> auto& { return s.style.mapping; }),
        ruleSetting("logmap", "With mapping entries, fits all counts into one turn",
                    "off, on, old, or a count to start from: N, early:N, or -N for square roots",
                    &EntryRules::logMap),
        ruleSetting(
            "ranges", "With mapping entries, gives runs of counts one entry each",
            "off, or the rising last counts such as 10/30/-5/100, where -5 asks for stripes",
            &EntryRules::ranges),
        ruleSetting("inside", "With mapping entries, the colour where there is no escape",
                    entryOrOneOf(insideRuleNames), &EntryRules::inside),
        ruleSetting("outside", "With mapping entries, the colour of an escape",
                    entryOrOneOf(outsideRuleNames), &EntryRules::outside),
        {"decomp", NumberOrString, "With mapping entries, colours an escape by its direction",
         "off, or a number of sectors such as 2, 64 or 256", setDecomposition,
         [](const Scene& s) {
             return s.style.entries.decomposition > 0 ? numberText(s.style.entries.decomposition)
                                                      : "off";
         }},
        {"biomorph", NumberOrString, "With mapping entries, the colour of an escape along an axis",
         "off, or a whole number from 0 up", setBiomorph,
         [](const Scene& s) { return offOr(s.style.entries.biomorph); }},
        ruleSetting("potential", "With mapping entries, colours by a smooth height",
                    "off, or TOP/SLOPE such as 255/800", &EntryRules::potential),
        numberSetting<Scene>(
            "bailout", "With mapping entries, the square of the escape radius", minBailout,
            maxBailout, [](auto& s) -> auto& { return s.style.entries.bailout; }),
        numberSetting<Scene>(
            "proximity", "With mapping entries, how close fmod and epsiloncross look", 1e-30, 1e30,
            [](auto& s) -> auto& { return s.style.entries.proximity; }),
        {"release", Number, "With mapping entries, the release of Fractint whose rules count",
         fmt::format("{}, such as 1960 for 19.6", upTo(fractint::newestRelease)),
         [](Scene& s, std::string_view text) {
             return assign(s.style.entries.release, countUpTo(text, fractint::newestRelease));
         },
         [](const Scene& s) { return numberText(s.style.entries.release); }},
    };
}

}  // namespace juliascope
