#include "formats/readers.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/importers/importers.hpp"
#include "formats/importers/kalles_file.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/native/toml_text.hpp"
#include "formats/outputs/jpeg.hpp"
#include "formats/outputs/png.hpp"
#include "formats/outputs/png_chunks.hpp"

namespace juliascope {
namespace {

/// Fraktaler 3's files end in .toml too.
Opened openToml(const fs::path& path, const OpenOptions& options) {
    const std::string text = readText(path);
    const toml::table file = parseToml(unfenced(text), path.string());
    const bool isForeign = isFraktalerFile(file) || (extensionOf(path.stem()) == ".f3" &&
                                                     !file.empty() && !resemblesScene(text));
    return isForeign ? importFraktaler(unfenced(text), path, options)
                     : openScene(text, path.string());
}

template <auto ReadScene>
Opened openPicture(const fs::path& path, const OpenOptions& /*options*/) {
    const auto text = ReadScene(path);
    if (!text) {
        throw NoSceneInPicture(path.string() +
                               " holds no scene; only pictures saved by juliascope do");
    }
    return openScene(*text, path.string());
}

Opened refuseFormula(const fs::path& path, const OpenOptions& /*options*/) {
    throw InputError(path.string() + " is a formula; name it with --formula");
}

template <auto Parse>
std::vector<Palette> parseOne(std::string_view text, const fs::path& origin) {
    return {Parse(text, origin)};
}

/// Text belongs to the first whose signature it has.
const std::vector<FileReader>& readers() {
    using enum FileContent;
    static const std::vector<FileReader> table{
        {.extension = ".toml", .open = openToml},
        {.extension = ".png", .open = openPicture<readPngScene>},
        {.extension = ".jpg", .open = openPicture<readJpegScene>},
        {.extension = ".jpeg", .open = openPicture<readJpegScene>},
        {.extension = ".cl", .content = Formula, .open = refuseFormula},
        {".f3.toml",
         Place,
         {{"\nlocation.real="},
          {"\nlocation.imag="},
          {"\nlocation.zoom="},
          {"\n[location]"},
          {"\nprogram=", "fraktaler-3"}},
         importFraktaler},
        {".kfr", Place, {{"\nre:", "\nim:", "\nzoom:"}}, importKalles},
        {".kfp", Palettes, {{"\ncolors:", ","}}, nullptr, parseOne<parseKallesPalette>},
        {".xpf", Place, {{"\n(initstate)"}, {"\n(formula'"}}, importXaos},
        {".map", Palettes, {}, nullptr, parseOne<parseMapPalette>},
        {".ggr", Palettes, {{"\ngimpgradient\n"}}, nullptr, parseOne<parseGimpGradient>},
        {".gpl", Palettes, {{"\ngimppalette\n"}}, nullptr, parseOne<parseGimpPalette>},
        {".ugr", Palettes, {{"{", "gradient:", "index="}}, nullptr, parseUltraGradients},
        {".gradient", Palettes, {}, nullptr, parseUltraGradients},
        {.extension = ".par",
         .content = Place,
         .signatures = {{"{", "}", "reset", "type="},
                        {"{", "}", "type=", "params="},
                        {"{", "}", "center-mag="},
                        {"{", "}", "corners="}},
         .import = importFractint,
         .collect = collectParEntries},
        {.extension = ".frm",
         .content = Place,
         .signatures = {{"{", ":", "pixel", "}"}},
         .import = importFractintFormula,
         .collect = collectFormulas},
    };
    return table;
}

}  // namespace

const FileReader* readerFor(const fs::path& path) {
    const auto found = std::ranges::find(readers(), extensionOf(path), &FileReader::extension);
    return found != readers().end() ? &*found : nullptr;
}

const FileReader* readerForText(std::string_view text) {
    std::string plain = '\n' + lowercase(text);
    std::erase_if(plain, [](char letter) { return letter == ' ' || letter == '\t'; });
    const auto hasAll = [&](const std::vector<std::string_view>& marks) {
        return std::ranges::all_of(
            marks, [&](std::string_view mark) { return plain.find(mark) != std::string::npos; });
    };
    // Our own files may quote anything, and Ultra Fractal's parameter sets have a gradient too.
    if (hasAll({"\nversion=", "\nformula=\""}) || hasAll({"\nformula=\"frm:"}) ||
        hasAll({"\nfractal:", "\nmapping:"})) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(readers(), [&](const FileReader& reader) {
        return std::ranges::any_of(reader.signatures, hasAll);
    });
    return found != readers().end() ? &*found : nullptr;
}

bool holds(const fs::path& path, FileContent content) {
    const FileReader* reader = readerFor(path);
    return reader != nullptr && reader->content == content;
}

std::vector<std::string> extensionsFor(FileContent content) {
    std::vector<std::string> extensions;
    for (const FileReader& reader : readers()) {
        if (reader.content == content) {
            extensions.emplace_back(reader.extension);
        }
    }
    return extensions;
}

}  // namespace juliascope
