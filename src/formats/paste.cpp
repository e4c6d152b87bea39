#include "formats/paste.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/native/scene_table.hpp"
#include "formats/native/toml_text.hpp"
#include "formats/settings/settings.hpp"
#include "numbers/number_reader.hpp"

namespace juliascope {
namespace {

constexpr const char* pasteOrigin = "the clipboard";
constexpr const char* pastedName = "pasted";

bool startsWithThreeLevels(std::string_view line) {
    constexpr std::size_t enough = 40;
    const std::string start = replaced(std::string(line.substr(0, enough)), ",", " ");
    const auto words = wordsOf(start);
    return words.size() >= 3 && std::all_of(words.begin(), words.begin() + 3, [](auto word) {
               return parseNumber<unsigned>(word).has_value();
           });
}

/// The reader of `.map` files skips words, so it would find a palette in almost any text.
bool resemblesMap(std::string_view text) {
    const auto lines = firstLinesOf(text);
    const auto colors = std::ranges::count_if(lines, startsWithThreeLevels);
    return colors >= 2 && 2 * colors >= std::ssize(lines);
}

Opened pastedKeys(const std::string& text, const Scene& current) {
    const toml::table table = parseToml(text, pasteOrigin);
    if (isFilm(table)) {
        return openFilm(table);
    }
    Scene base = table.contains("version") ? defaultsFor(table) : current;
    base.size = current.size;
    return {sceneFromTable(table, base)};
}

std::optional<Opened> pastedForeignText(const std::string& text, const Scene& current) {
    std::optional<Opened> opened = openForeignText(text, pasteOrigin, {current});
    if (opened && opened->scene.style.bottom().palette.name == pasteOrigin) {
        opened->scene.style.bottom().palette.name = pastedName;
    }
    return opened;
}

}  // namespace

std::optional<Collection> pastedCollection(const std::string& text) {
    return text.size() <= maxFileBytes ? collectionIn(withPlainLines(text), pasteOrigin)
                                       : std::nullopt;
}

Opened readPaste(const std::string& text, const Scene& current) {
    if (text.size() > maxFileBytes) {
        throw InputError(
            fmt::format("{} is larger than the limit of {} MB", pasteOrigin, maxFileBytes >> 20));
    }
    const std::string plain(unfenced(withPlainLines(text)));
    Opened opened{current};
    const Reading<Point> number = readPoint(plain);
    if (number.value) {
        findSetting("seed")->apply(opened.scene, plain);
    } else if (auto foreign = pastedForeignText(plain, current)) {
        opened = std::move(*foreign);
    } else if (resemblesScene(plain)) {
        opened = pastedKeys(plain, current);
    } else if (resemblesMap(plain)) {
        opened.scene.style.bottom().palette = parseMapPalette(plain, pasteOrigin);
        opened.scene.style.bottom().palette.name = pastedName;
    } else if (const auto palette = findPalette(trimmed(plain))) {
        opened.scene.style.bottom().palette = *palette;
    } else if (!number.fault.empty()) {
        throw InputError(number.fault);
    } else if (trimmed(plain).empty()) {
        throw InputError("the clipboard holds no text");
    } else {
        throw InputError(
            "the clipboard holds neither a scene, a palette nor a number such as -0.8+0.156i");
    }
    return opened;
}

}  // namespace juliascope
