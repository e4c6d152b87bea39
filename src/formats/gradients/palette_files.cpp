#include "formats/gradients/palette_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "formats/importers/entry_names.hpp"
#include "formats/importers/import.hpp"
#include "formats/readers.hpp"

namespace juliascope {
namespace {

EntryNames namesOfPalettes(const std::vector<Palette>& palettes) {
    std::vector<std::string> names;
    std::ranges::transform(palettes, std::back_inserter(names), &Palette::name);
    return EntryNames(names);
}

}  // namespace

Palette chosenPalette(const std::vector<Palette>& palettes, const fs::path& origin,
                      const std::string& entry) {
    if (entry.empty() && palettes.size() == 1) {
        return palettes.front();
    }
    const EntryNames labels = namesOfPalettes(palettes);
    if (const auto index = labels.find(entry)) {
        return palettes[*index];
    }
    std::vector<std::size_t> all(palettes.size());
    std::iota(all.begin(), all.end(), 0);
    labels.refuse(origin.string(), entry, "--palette-entry", all);
}

std::vector<Palette> readPalettes(const fs::path& path) {
    if (!holds(path, FileContent::Palettes)) {
        return {readPalette(path, "")};
    }
    std::vector<Palette> palettes = readerFor(path)->parsePalettes(readImportedText(path), path);
    const EntryNames labels = namesOfPalettes(palettes);
    for (std::size_t index = 0; index < palettes.size(); ++index) {
        palettes[index].name = labels[index];
    }
    return palettes;
}

Palette readPalette(const fs::path& path, const std::string& entry) try {
    // No file has this palette, so it shows that the file brought none.
    const Palette none{.name = "", .stops = {ColorStop()}};
    OpenOptions options{.entry = entry};
    options.base.style.bottom().palette = none;
    Palette found = openFile(path, options).scene.style.bottom().palette;
    if (found == none) {
        throw InputError(path.string() + " has no colours of its own");
    }
    return found;
} catch (const NoSceneInPicture&) {
    return readPhotoPalette(path);
}

}  // namespace juliascope
