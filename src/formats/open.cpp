#include "formats/open.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/fractint.hpp"
#include "formats/fraktaler.hpp"
#include "formats/import.hpp"
#include "formats/kalles.hpp"
#include "formats/palette_files.hpp"
#include "formats/png.hpp"
#include "formats/scene_file.hpp"
#include "formats/toml_text.hpp"
#include "formats/xaos.hpp"

namespace juliascope {
namespace {

[[noreturn]] void refuseType(const fs::path& path) {
    const std::string extension = extensionOf(path);
    throw InputError(fmt::format(
        "{} is {}; juliascope opens scenes (.toml), its own .png pictures, places (.kfr, "
        ".f3.toml, .par, .xpf) and palettes (.map, .ugr, .gradient, .ggr)",
        path.string(), extension.empty() ? "not a scene" : "a " + extension + " file"));
}

/// A scene may have any name, and come through a pipe.
Opened openUnknownType(const fs::path& path) {
    if (std::error_code error; fs::file_size(path, error) > maxFileBytes && !error) {
        refuseType(path);
    }
    const std::string text = readText(path);
    try {
        return openScene(text, path.string());
    } catch (const InputError&) {
        if (resemblesScene(text)) {
            throw;
        }
        refuseType(path);
    }
}

}  // namespace

Opened openFile(const fs::path& path, const OpenOptions& options) {
    const std::string extension = extensionOf(path);
    if (extension == ".par") {
        return importFractint(readImportedText(path), path, options);
    }
    if (extension == ".xpf") {
        return importXaos(readImportedText(path), path, options.base);
    }
    if (extension == ".kfr") {
        return importKalles(readImportedText(path), path, options.base);
    }
    if (isPaletteFile(path)) {
        Opened opened{options.base};
        opened.scene.style.bottom().palette = readPalette(path, options.entry);
        return opened;
    }
    if (extension == ".cl") {
        throw InputError(path.string() + " is a formula; name it with --formula");
    }
    if (extension == ".png") {
        const auto text = readPngScene(path);
        if (!text) {
            throw InputError(path.string() + " holds no scene; only PNGs saved by juliascope do");
        }
        return openScene(*text, path.string());
    }
    if (extension == ".toml") {
        const std::string text = readText(path);
        const toml::table file = parseToml(unfenced(text), path.string());
        const bool isForeign = isFraktalerFile(file) || (extensionOf(path.stem()) == ".f3" &&
                                                         !file.empty() && !resemblesScene(text));
        return isForeign ? importFraktaler(file, path.string(), options.base)
                         : openScene(text, path.string());
    }
    return openUnknownType(path);
}

}  // namespace juliascope
