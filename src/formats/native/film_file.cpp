
#include <utility>
#include "formats/native/layer_table.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/native/scene_table.hpp"
#include "formats/native/toml_text.hpp"
#include "formats/settings/setting_keys.hpp"
#include "formats/settings/settings.hpp"

namespace juliascope {
namespace {

template <typename Settings>
std::vector<std::string_view> sceneKeysAnd(const Settings& settings) {
    std::vector<std::string_view> keys = sceneKeys();
    for (const auto& setting : settings) {
        keys.push_back(setting.name);
    }
    return keys;
}

/// `keyframe` is the one before it, or for the first holds the file's own scene.
Keyframe keyframeAfter(Keyframe keyframe, const toml::table& table, int version) {
    static const std::vector<std::string_view> keys = sceneKeysAnd(keyframeSettings());
    checkKeys(table, keys);
    keyframe.hold = 0;
    for (const auto& setting : keyframeSettings()) {
        applyKey(table, setting, keyframe);
    }
    keyframe.scene =
        withSceneKeys(table, std::move(keyframe.scene), MissingLayerKeys::Kept, version);
    return keyframe;
}

void checkOrder(const Keyframe& before, const Keyframe& keyframe, const toml::table& table) {
    if (!table.contains("time")) {
        refuseAt(table.source(), "keyframe: each after the first needs a time, in seconds");
    }
    if (keyframe.time <= before.time) {
        refuseAt(
            table.at("time").source(),
            fmt::format("time: expected more than {}, that of the keyframe before", before.time));
    }
}

std::string formatKeyframe(Keyframe before, const Keyframe& keyframe) {
    const std::vector<Layer>& layers = keyframe.scene.style.layers;
    const std::vector<Layer> earlier = before.scene.style.layers;
    before.time = -1;
    before.hold = 0;
    std::string text = "\n[[keyframe]]\n" + formatChanges(keyframeSettings(), before, keyframe);

    Layer recolored = layers.front();
    recolored.blend = earlier.front().blend;
    recolored.opacity = earlier.front().opacity;
    recolored.shown = earlier.front().shown;
    recolored.name = earlier.front().name;
    if (layers.size() > 1 || earlier.size() > 1 || recolored != layers.front()) {
        before.scene.style.layers = layers;
        return text + formatChanges(sceneSettings(), before.scene, keyframe.scene) +
               (layers == earlier ? "" : formatLayerChanges(earlier, layers, "keyframe.layer"));
    }
    text += formatChanges(sceneSettings(), before.scene, keyframe.scene);
    if (layers.front().palette != earlier.front().palette) {
        text += "\n[keyframe.palette]\n" + formatPalette(layers.front().palette);
    }
    return text;
}

}  // namespace

bool isFilm(const toml::table& file) {
    return file.contains("keyframe") || file.contains("fps");
}

Opened openFilm(const toml::table& file) {
    const int version = versionOf(file);
    // Films came with the second version, so one that claims the first has the second's defaults.
    const Scene usual{.style = Style::of(defaultLayerFor(file, version))};
    Keyframe keyframe{.scene = withSceneKeys(file, usual, MissingLayerKeys::Default, version),
                      .path = version < 3 ? SeedPath::Straight : SeedPath::Edge};
    std::vector<std::string_view> keys = sceneKeysAnd(filmSettings());
    keys.emplace_back("keyframe");
    checkKeys(file, keys);
    const toml::node* tables = file.get("keyframe");
    if (tables == nullptr || !tables->is_array_of_tables()) {
        refuseAt((tables != nullptr ? *tables : file.at("fps")).source(),
                 "a film needs [[keyframe]] tables, with double brackets");
    }
    Film film;
    for (const toml::node& node : *tables->as_array()) {
        if (film.keyframes.size() == maxKeyframes) {
            refuseAt(node.source(), fmt::format("a film has at most {} keyframes", maxKeyframes));
        }
        keyframe = keyframeAfter(keyframe, *node.as_table(), version);
        if (!film.keyframes.empty()) {
            checkOrder(film.keyframes.back(), keyframe, *node.as_table());
        }
        film.keyframes.push_back(keyframe);
    }
    const Scene& first = film.keyframes.front().scene;
    if (film.keyframes.size() > 1 && keyframe.scene == first) {
        film.loopSeconds = 0;
    }
    for (const auto& setting : filmSettings()) {
        applyKey(file, setting, film);
    }
    return {.scene = first, .film = film};
}

std::string formatFilm(const Film& film) {
    std::string text = fmt::format("version = {}\n", sceneFileVersion);
    for (const auto& setting : filmSettings()) {
        text += formatKey(setting.name, setting.type, setting.text(film));
    }
    const Keyframe start{.scene = defaultScene()};
    for (const Keyframe* before = &start; const Keyframe& keyframe : film.keyframes) {
        text += formatKeyframe(*std::exchange(before, &keyframe), keyframe);
    }
    return text;
}

}  // namespace juliascope
