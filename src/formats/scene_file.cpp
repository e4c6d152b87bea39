#include "formats/scene_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/palette_table.hpp"
#include "formats/scene_table.hpp"
#include "formats/settings.hpp"
#include "formats/toml_text.hpp"
#include "formats/values.hpp"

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

/// The value as a flag would give it.
std::string textOf(const toml::node& value, Setting::Type type) {
    using enum Setting::Type;
    if (value.is_string() && (type == String || type == NumberOrString)) {
        return value.ref<std::string>();
    }
    if (value.is_number() && (type == Number || type == NumberOrString)) {
        return fmt::format("{}", value.value_or(HUGE_VAL));
    }
    if (value.is_boolean() && type == Boolean) {
        return value.ref<bool>() ? "on" : "off";
    }
    throw InputError(type == String    ? "expected a string, in quotes"
                     : type == Boolean ? "expected true or false, without quotes"
                                       : "expected a number, without quotes");
}

/// The inverse of `textOf`.
std::string tomlValue(const std::string& text, Setting::Type type) {
    using enum Setting::Type;
    if (type == Boolean) {
        return text == "on" ? "true" : "false";
    }
    const bool bare = type == Number || (type == NumberOrString && parseNumber<double>(text));
    return bare ? text : tomlString(text);
}

template <typename Apply>
void applyKey(const toml::table& file, std::string_view key, Setting::Type type, Apply apply) {
    if (const toml::node* value = file.get(key)) {
        try {
            apply(textOf(*value, type));
        } catch (const InputError& error) {
            refuseAt(value->source(), fmt::format("{}: {}", key, error.what()));
        }
    }
}

std::vector<std::string_view> sceneKeys() {
    std::vector<std::string_view> keys{"version", "preset"};
    for (const Setting& setting : sceneSettings()) {
        keys.push_back(setting.name);
    }
    return keys;
}

}  // namespace

Scene sceneFromTable(const toml::table& file, const Scene& base) {
    checkVersion(file);
    checkKeys(file, sceneKeys());

    Scene scene = base;
    applyKey(file, "preset", Setting::Type::String, [&](const std::string& name) {
        scene = presetScene(name);
        scene.size = base.size;
    });
    for (const Setting& setting : sceneSettings()) {
        if (const toml::table* table = file[setting.name].as_table();
            table != nullptr && setting.name == "palette") {
            scene.style.palette = paletteFromTable(*table);
        } else {
            applyKey(file, setting.name, setting.type,
                     [&](const std::string& text) { setting.apply(scene, text); });
        }
    }
    return scene;
}

Scene defaultsFor(const toml::table& file) {
    return file["version"].value_or(1) > 1 ? defaultScene() : plainDefaultScene();
}

std::string doubtsIn(const toml::table& file) {
    std::vector<std::string> doubts;
    for (const auto& [key, value] : file) {
        const std::string doubt = doubtAboutSetting(key.str(), value.value_or(std::string_view()));
        if (!doubt.empty()) {
            doubts.push_back(fmt::format("{}: {}: {}", placeOf(value.source()), key.str(), doubt));
        }
    }
    return fmt::format("{}", fmt::join(doubts, "; "));
}

std::string formatScene(const Scene& scene) {
    const Scene plain;
    int version = 1;
    std::string keys;
    for (const Setting& setting : sceneSettings()) {
        if (setting.text == nullptr ||
            (setting.since > 1 && setting.text(scene) == setting.text(plain))) {
            continue;
        }
        version = std::max(version, setting.since);
        if (setting.isImplied == nullptr || !setting.isImplied(scene)) {
            keys += fmt::format("{} = {}\n", setting.name,
                                tomlValue(setting.text(scene), setting.type));
        }
    }
    return fmt::format("version = {}\n{}\n[palette]\n{}", version, keys,
                       formatPalette(scene.style.palette));
}

Scene parseScene(std::string_view text, const std::string& origin) {
    return openScene(text, origin).scene;
}

Opened openScene(std::string_view text, const std::string& origin) {
    const toml::table file = parseToml(unfenced(text), origin);
    if (file.empty()) {
        throw InputError(origin + " holds no scene");
    }
    return {sceneFromTable(file), doubtsIn(file)};
}

bool resemblesScene(std::string_view text) {
    const std::vector<std::string_view> keys = sceneKeys();
    const auto lines = firstLinesOf(text);
    std::size_t known = 0;
    for (const std::string_view line : lines) {
        const std::size_t equals = line.find('=');
        const std::string before = replaced(std::string(line.substr(0, equals)), "\u00A0", " ");
        const std::string_view key = trimmed(before);
        if (line.starts_with("[palette]") || line.starts_with("palette.stops") ||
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
