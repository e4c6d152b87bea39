#include "formats/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/film_settings.hpp"
#include "formats/scene_file.hpp"
#include "formats/toml_text.hpp"
#include "formats/video.hpp"

namespace juliascope {
namespace {

constexpr int workspaceVersion = 1;

/// A path is any bytes, and TOML has only UTF-8.
toml::array bytesOfPath(const fs::path& path) {
    toml::array bytes;
    for (const unsigned char byte : path.string()) {
        bytes.push_back(byte);
    }
    return bytes;
}

/// The items of an array that may be missing.
const toml::array& arrayAt(toml::node_view<const toml::node> node) {
    static const toml::array none;
    return node.is_array() ? *node.as_array() : none;
}

fs::path pathOfBytes(const toml::node& bytes) {
    std::string path;
    for (const toml::node& byte : arrayAt(toml::node_view(bytes))) {
        path += static_cast<char>(byte.value_or(0));
    }
    return path;
}

toml::table layoutTable(const Layout& layout) {
    return toml::table{{"x", layout.window.x},
                       {"y", layout.window.y},
                       {"width", layout.window.size.width},
                       {"height", layout.window.size.height},
                       {"maximized", layout.maximized},
                       {"fullscreen", layout.fullscreen},
                       {"overlays", layout.overlays},
                       {"seed-map", layout.seedMap},
                       {"timeline", layout.timeline},
                       {"side-by-side", layout.sideBySide},
                       {"map-scale", layout.mapScale},
                       {"sections", toml::array{layout.section}}};
}

Layout readLayout(toml::node_view<const toml::node> table) {
    Layout layout{.window = {table["x"].value_or(0),
                             table["y"].value_or(0),
                             {std::max(table["width"].value_or(0), 0),
                              std::max(table["height"].value_or(0), 0)}},
                  .maximized = table["maximized"].value_or(false),
                  .fullscreen = table["fullscreen"].value_or(false),
                  .overlays = table["overlays"].value_or(true),
                  .seedMap = table["seed-map"].value_or(true),
                  .timeline = table["timeline"].value_or(false),
                  .sideBySide = table["side-by-side"].value_or(false)};
    const double mapScale = table["map-scale"].value_or(1.0);
    layout.mapScale =
        mapScale >= Layout::leastMapScale && mapScale <= Layout::mostMapScale ? mapScale : 1;
    layout.section = table["sections"][0].value_or(std::string());
    return layout;
}

/// For a film that has no keyframes yet, and so makes no film file.
toml::table filmSettingsTable(const Film& film) {
    toml::table table;
    for (const auto& setting : filmSettings()) {
        table.insert(setting.name, setting.text(film));
    }
    return table;
}

Film readFilm(const toml::table& file, const std::string& origin) {
    if (const auto text = file["film"].value_or(std::string_view()); !text.empty()) {
        return openScene(text, origin).film.value_or(Film());
    }
    Film film;
    for (const auto& setting : filmSettings()) {
        setting.apply(film, file["film-settings"][setting.name].value_or(setting.text(film)));
    }
    return film;
}

}  // namespace

std::string formatWorkspace(const Workspace& workspace) {
    toml::array formulaFiles;
    for (const fs::path& path : workspace.formulaFiles) {
        formulaFiles.push_back(bytesOfPath(path));
    }
    std::ostringstream text;
    text << toml::table{{"version", workspaceVersion},
                        {"scene", formatScene(workspace.scene)},
                        {"map", workspace.map ? formatScene(*workspace.map) : ""},
                        {"formula-files", formulaFiles},
                        {"film",
                         workspace.film->keyframes.empty() ? "" : formatFilm(*workspace.film)},
                        {"film-settings", filmSettingsTable(*workspace.film)},
                        {"export", toml::table{{"sixteen-bits", workspace.exports.sixteenBits},
                                               {"video-kind", workspace.exports.videoKind},
                                               {"ten-bits", workspace.exports.tenBits},
                                               {"seconds", workspace.exports.seconds}}},
                        {"window", layoutTable(workspace.layout)}}
         << '\n';
    return text.str();
}

Workspace readWorkspace(const fs::path& path) {
    const std::string origin = path.string();
    const toml::table file = parseToml(readText(path), origin);
    if (file["version"].value_or(0) != workspaceVersion) {
        throw InputError(origin + " was not kept by this release of juliascope");
    }
    Workspace workspace{
        .scene = parseScene(file["scene"].value_or(std::string_view()), origin),
        .exports = {file["export"]["sixteen-bits"].value_or(false),
                    std::clamp<int>(file["export"]["video-kind"].value_or(0), 0,
                                    videoExtensions.size()),
                    file["export"]["ten-bits"].value_or(false),
                    std::clamp(file["export"]["seconds"].value_or(10.0), 0.1, maxFilmSeconds)},

        .layout = readLayout(file["window"])};
    for (const toml::node& bytes : arrayAt(file["formula-files"])) {
        workspace.formulaFiles.push_back(pathOfBytes(bytes));
    }
    workspace.film = readFilm(file, origin);
    if (const auto map = file["map"].value_or(std::string_view()); !map.empty()) {
        workspace.map = parseScene(map, origin);
    }
    return workspace;
}

}  // namespace juliascope
