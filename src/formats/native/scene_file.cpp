#include "formats/native/scene_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/native/layer_table.hpp"
#include "formats/native/scene_table.hpp"
#include "formats/native/toml_text.hpp"
#include "formats/settings/setting_keys.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/values.hpp"

namespace juliascope {
namespace {

void checkVersion(const toml::table& file) {
    const toml::node* version = file.get("version");
    if (version == nullptr) {
        return;
    }
    const std::int64_t number = version->value_exact<std::int64_t>().value_or(0);
    if (number < 1) {
        refuseAt(version->source(),
                 fmt::format("version: expected a whole number from 1 to {}, without quotes",
                             sceneFileVersion));
    }
    if (number > sceneFileVersion) {
        refuseAt(version->source(),
                 fmt::format("version {} needs a newer juliascope; this one reads version {}",
                             number, sceneFileVersion));
    }
}

/// Version 1 has a density of 1 in place of `auto`, hazy traps, and whole counts for sine and exp.
Scene withFirstDefaults(Scene scene) {
    scene.style.bottom().fit = 0;
    scene.style.bottom().sharpness = 0;
    scene.smoothsEscape = false;
    return scene;
}

/// Before version 3 no interior was rich, and no colours went by rank. `name` is that of the preset
/// or the look.
Scene withEarlierLayers(Scene scene, const std::string& name) {
    constexpr std::string_view shaded = "basilica deep-rabbit rabbit terrain";
    const bool wasShaded = std::ranges::count(wordsOf(shaded), lowercase(name)) > 0;
    Interior earlier = wasShaded ? Interior::Cycle : Interior::Flat;
    for (Layer& layer : scene.style.layers) {
        layer.interior = layer.interior == Interior::Rich ? earlier : layer.interior;
        earlier = Interior::Clear;
        layer.rank = 0;
    }
    return scene;
}

Scene presetInVersion(const std::string& name, int version) {
    // Before version 3, these had the defaults of version 1.
    constexpr std::string_view oldest =
        "basilica burning-ship cubic deep-100 deep-1000 deep-galaxies deep-rabbit dendrite "
        "galaxies lace quartic quintic rabbit san-marco siegel spiral thorns tricorn";
    if (version >= 3) {
        return presetScene(name);
    }
    const Scene scene = withEarlierLayers(presetScene(name), name);
    return std::ranges::count(wordsOf(oldest), lowercase(name)) > 0 ? withFirstDefaults(scene)
                                                                    : scene;
}

/// Whether the scene's own keys can say all of its style.
bool needsLayerTables(const Style& style) {
    return style.layers.size() > 1 || !style.isPlain() || style.bottom().blend != Blend::Normal ||
           !style.bottom().name.empty();
}

}  // namespace

std::vector<std::string_view> sceneKeys() {
    std::vector<std::string_view> keys{"version", "preset", "layer"};
    for (const Setting& setting : sceneSettings()) {
        keys.push_back(setting.name);
    }
    return keys;
}

int versionOf(const toml::table& file) {
    return file["version"].value_or(sceneFileVersion);
}

Layer defaultLayerFor(const toml::table& table, int version) {
    Layer layer = defaultLayer();
    if (version < 3 || table.contains("interior-color")) {
        layer.interior = Interior::Flat;
    }
    if (version < 3) {
        layer.rank = 0;
    }
    return layer;
}

Scene withSceneKeys(const toml::table& table, Scene scene, MissingLayerKeys missing, int version) {
    checkVersion(table);
    applyKey(table, "preset", SettingType::String, [&](const std::string& name) {
        const Size size = scene.size;
        scene = presetInVersion(name, version);
        scene.size = size;
    });
    for (const Setting& setting : sceneSettings()) {
        if (setting.name == "palette") {
            applyPaletteKey(table, scene.style.bottom());
        } else {
            applyKey(table, setting, scene);
        }
        if (setting.name == "look" && table.contains("look") && version < 3) {
            scene = withEarlierLayers(scene, table["look"].value_or(std::string()));
        }
    }
    if (const toml::node* layers = table.get("layer")) {
        scene.style.layers = layersFromTables(
            *layers, missing == MissingLayerKeys::Kept
                         ? scene.style.layers
                         : std::vector{withColorKeys(table, defaultLayerFor(table, version))});
    }
    return scene;
}

Scene sceneFromTable(const toml::table& file, const Scene& base) {
    checkVersion(file);
    checkKeys(file, sceneKeys());
    return withSceneKeys(file, base, MissingLayerKeys::Default, versionOf(file));
}

Scene defaultsFor(const toml::table& file) {
    const Scene scene{.style = Style::of(defaultLayerFor(file, versionOf(file)))};
    return versionOf(file) == 1 ? withFirstDefaults(scene) : scene;
}

std::string formatScene(const Scene& scene) {
    const Scene usual = defaultScene();
    const bool layered = needsLayerTables(scene.style);
    std::string text = fmt::format("version = {}\n", sceneFileVersion);
    for (const Setting& setting : sceneSettings()) {
        if (!layered ||
            std::ranges::count(colorSettings(), setting.name, &LayerSetting::name) == 0) {
            text += formatKey(setting, scene, usual);
        }
    }
    return text + (layered ? formatLayers(scene.style.layers, "layer")
                           : "\n[palette]\n" + formatPalette(scene.style.bottom().palette));
}

Scene parseScene(std::string_view text, const std::string& origin) {
    return openScene(text, origin).scene;
}

Opened openScene(std::string_view text, const std::string& origin) {
    const toml::table file = parseToml(unfenced(text), origin);
    if (file.empty()) {
        throw InputError(origin + " holds no scene");
    }
    return isFilm(file) ? openFilm(file) : Opened{sceneFromTable(file)};
}

bool resemblesScene(std::string_view text) {
    const std::vector<std::string_view> keys = sceneKeys();
    const auto lines = firstLinesOf(text);
    std::size_t known = 0;
    for (const std::string_view line : lines) {
        const std::size_t equals = line.find('=');
        const std::string before = replaced(std::string(line.substr(0, equals)), "\u00A0", " ");
        const std::string_view key = trimmed(before);
        if (line.starts_with("[palette]") || line.starts_with("[[layer]]") ||
            line.starts_with("[[keyframe]]") || line.starts_with("palette.stops") ||
            line.starts_with("palette = {")) {
            return true;
        }
        if (equals != std::string_view::npos && std::ranges::count(keys, key) > 0) {
            ++known;
        }
    }
    return known > 0 && 2 * known >= lines.size();
}

}  // namespace juliascope
