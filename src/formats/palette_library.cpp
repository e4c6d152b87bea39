#include "formats/palette_library.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/palette_table.hpp"
#include "formats/toml_text.hpp"
#include "platform/output_file.hpp"

namespace juliascope {

fs::path PaletteLibrary::usualFile() {
    return dataFolder() / "palettes.toml";
}

PaletteLibrary PaletteLibrary::read(const fs::path& file) {
    PaletteLibrary library;
    if (std::error_code error; !fs::exists(file, error)) {
        return library;
    }
    const toml::table table = parseToml(readText(file), file.string());
    checkKeys(table, {"palette"});
    const toml::node* list = table.get("palette");
    if (list == nullptr) {
        return library;
    }
    if (!list->is_array_of_tables()) {
        refuseAt(list->source(), "palette: expected [[palette]] tables");
    }
    for (const toml::node& palette : *list->as_array()) {
        library.keep(paletteFromTable(*palette.as_table()));
    }
    return library;
}

void PaletteLibrary::write(const fs::path& file) const {
    std::string text;
    for (const Palette& palette : palettes_) {
        text += "[[palette]]\n" + formatPalette(palette) + '\n';
    }
    // What could not be read back must not take the old file's place.
    parseToml(text, file.string());
    fs::create_directories(file.parent_path());
    writeFile(file, text);
}

const Palette* PaletteLibrary::find(std::string_view name) const {
    const auto found = std::ranges::find(
        palettes_, lowercase(name), [](const Palette& palette) { return lowercase(palette.name); });
    return found != palettes_.end() ? &*found : nullptr;
}

std::string PaletteLibrary::freeName(std::string_view wanted) const {
    const std::string stem(trimmed(wanted).empty() ? "custom" : trimmed(wanted));
    std::string name = stem;
    for (int number = 2; find(name) != nullptr || findPalette(name); ++number) {
        name = fmt::format("{} {}", stem, number);
    }
    return name;
}

void PaletteLibrary::keep(Palette palette) {
    if (std::ranges::count(palettes_, palette) > 0) {
        return;
    }
    if (palettes_.size() >= mostPalettes) {
        throw InputError(fmt::format("the library is full, with {} palettes", mostPalettes));
    }
    palette.name = freeName(palette.name);
    palettes_.push_back(std::move(palette));
}

void PaletteLibrary::rename(const std::string& name, const std::string& wanted) {
    if (const auto found = std::ranges::find(palettes_, name, &Palette::name);
        found != palettes_.end()) {
        found->name.clear();
        found->name = freeName(wanted);
    }
}

void PaletteLibrary::remove(const std::string& name) {
    std::erase_if(palettes_, [&](const Palette& palette) { return palette.name == name; });
}

void PaletteLibrary::move(const std::string& name, int places) {
    const auto found = std::ranges::find(palettes_, name, &Palette::name);
    if (found != palettes_.end()) {
        const auto place =
            std::clamp(found - palettes_.begin() + places, 0L, std::ssize(palettes_) - 1);
        Palette moved = std::move(*found);
        palettes_.erase(found);
        palettes_.insert(palettes_.begin() + place, std::move(moved));
    }
}

}  // namespace juliascope
