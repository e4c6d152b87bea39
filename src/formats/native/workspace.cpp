#include "formats/native/workspace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/native/toml_text.hpp"
#include "formats/outputs/video.hpp"
#include "formats/settings/settings.hpp"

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

toml::array filmNode(const std::vector<std::string>& pieces) {
    toml::array array;
    array.insert(array.end(), pieces.begin(), pieces.end());
    return array;
}

/// From one string, or an array of them.
Film filmOfPieces(toml::node_view<const toml::node> node, const std::string& origin) {
    Film film;
    for (const toml::node& text :
         node.is_string() ? toml::array{node.ref<std::string>()} : arrayAt(node)) {
        if (text.value_or(std::string_view()).empty()) {
            continue;
        }
        Film piece = openScene(text.ref<std::string>(), origin).film.value_or(Film());
        if (piece.keyframes.empty() ||
            (!film.keyframes.empty() && piece.keyframes[0].time <= film.keyframes.back().time)) {
            throw InputError(origin + ": keyframes are missing, or out of order");
        }
        piece.keyframes.insert(piece.keyframes.begin(), film.keyframes.begin(),
                               film.keyframes.end());
        film = std::move(piece);
    }
    return film;
}

Film readFilm(const toml::table& file, const std::string& origin) {
    Film film = filmOfPieces(file["film"], origin);
    if (film.keyframes.empty()) {
        for (const auto& setting : filmSettings()) {
            setting.apply(film, file["film-settings"][setting.name].value_or(setting.text(film)));
        }
    }
    return film;
}

/// As a string in the file, which may have to escape its line ends and quotes.
std::size_t bytesInFile(const std::vector<std::string>& texts) {
    std::size_t bytes = 0;
    for (const std::string& text : texts) {
        bytes += tomlString(text).size();
    }
    return bytes;
}

/// The latest steps that fit, the latest first. A step has a film only if it differs from the film
/// of the step that stands before it in the file.
toml::array historyNode(const Workspace& workspace, std::size_t room) {
    toml::array steps;
    SharedFilm later = workspace.film;
    for (auto draft = workspace.history.rbegin(); draft != workspace.history.rend(); ++draft) {
        try {
            const std::string scene = savedText(draft->scene);
            const bool changesFilm = draft->film != later;
            const auto pieces =
                changesFilm ? savedPieces(*draft->film) : std::vector<std::string>();
            const std::size_t bytes = bytesInFile({scene}) + bytesInFile(pieces);
            if (bytes > room) {
                break;
            }
            room -= bytes;
            toml::table step{{"scene", scene}};
            if (changesFilm) {
                step.insert("film", filmNode(pieces));
                step.insert("film-settings", filmSettingsTable(*draft->film));
            }
            steps.push_back(std::move(step));
            later = draft->film;
        } catch (const InputError&) {
            continue;  // The other steps do not need this one.
        }
    }
    return steps;
}

std::vector<Draft> readHistory(const toml::table& file, SharedFilm film,
                               const std::string& origin) {
    std::vector<Draft> history;
    for (const toml::node& node : arrayAt(file["history"])) {
        const toml::node_view step(node);
        if (step["film"]) {
            film = readFilm(*node.as_table(), origin);
        }
        history.push_back({parseScene(step["scene"].value_or(std::string_view()), origin), film});
    }
    std::ranges::reverse(history);
    return history;
}

/// What the film and the history may take together. The rest is for the two scenes.
constexpr std::size_t roomForFilms = maxFileBytes - (std::size_t{8} << 20);

}  // namespace

bool isUsersFilm(const Film& film) {
    return !film.keyframes.empty() && std::ranges::count(lessons(), film, &Lesson::film) == 0;
}

std::string WorkspaceFormatter::format(const Workspace& workspace) {
    problem_.clear();
    const auto update = [&](const auto& part) {
        try {
            part();
        } catch (const InputError& error) {
            problem_ = problem_.empty() ? error.what() : problem_;
        }
    };
    update([&] { scene_ = savedText(workspace.scene); });
    update([&] { map_ = workspace.map ? savedText(*workspace.map) : ""; });
    update([&] {
        auto pieces = workspace.film == film_ ? filmPieces_ : savedPieces(*workspace.film);
        if (bytesInFile(pieces) > roomForFilms) {
            throw InputError(
                fmt::format("the film is larger than the limit of {} MB", roomForFilms >> 20));
        }
        filmPieces_ = std::move(pieces);
        film_ = workspace.film;
    });
    toml::array formulaFiles;
    for (const fs::path& path : workspace.formulaFiles) {
        formulaFiles.push_back(bytesOfPath(path));
    }
    std::ostringstream text;
    text << toml::table{{"version", workspaceVersion},
                        {"scene", scene_},
                        {"map", map_},
                        {"formula-files", formulaFiles},
                        {"film", filmNode(filmPieces_)},
                        {"film-settings", filmSettingsTable(*film_)},
                        {"history",
                         historyNode(workspace, roomForFilms - bytesInFile(filmPieces_))},
                        {"export", toml::table{{"sixteen-bits", workspace.exports.sixteenBits},
                                               {"video-kind", workspace.exports.videoKind},
                                               {"ten-bits", workspace.exports.tenBits},
                                               {"seconds", workspace.exports.seconds},
                                               {"jpeg", workspace.exports.jpeg}}},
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
        .exports = {file["export"]["sixteen-bits"].value_or(false),
                    std::clamp<int>(file["export"]["video-kind"].value_or(0), 0,
                                    videoExtensions.size()),
                    file["export"]["ten-bits"].value_or(false),
                    std::clamp(file["export"]["seconds"].value_or(10.0), 0.1, maxFilmSeconds),
                    file["export"]["jpeg"].value_or(false)},

        .layout = readLayout(file["window"])};
    for (const toml::node& bytes : arrayAt(file["formula-files"])) {
        workspace.formulaFiles.push_back(pathOfBytes(bytes));
    }
    const auto read = [&](std::string_view part, const auto& reader) {
        try {
            reader();
            return true;
        } catch (const InputError& error) {
            workspace.problems.push_back(
                fmt::format("its {} cannot be read: {}", part, error.what()));
            return false;
        }
    };
    read("film", [&] { workspace.film = readFilm(file, origin); });
    const std::string_view scene = file["scene"].value_or(std::string_view());
    if (!read("scene", [&] { workspace.scene = parseScene(scene, origin); })) {
        if (workspace.film->keyframes.empty()) {
            throw InputError(workspace.problems.back());
        }
        workspace.scene = workspace.film->keyframes.front().scene;
    }
    if (const auto map = file["map"].value_or(std::string_view()); !map.empty()) {
        read("map", [&] { workspace.map = parseScene(map, origin); });
    }
    read("history", [&] { workspace.history = readHistory(file, workspace.film, origin); });
    return workspace;
}

}  // namespace juliascope
