#include "formats/open.hpp"

#include "formats/fractint.hpp"
#include "formats/import.hpp"
#include "formats/map_palette.hpp"
#include "formats/png.hpp"
#include "formats/scene_file.hpp"
#include "formats/xaos.hpp"

namespace juliascope {

Opened openFile(const fs::path& path, const OpenOptions& options) {
    const std::string extension = extensionOf(path);
    if (extension == ".par") {
        return importFractint(readImportedText(path), path, options);
    }
    if (extension == ".xpf") {
        return importXaos(readImportedText(path), path, options.base);
    }
    if (extension == ".map") {
        Opened opened{options.base};
        opened.scene.style.palette = parseMapPalette(readImportedText(path), path);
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
        return {parseScene(*text, path.string())};
    }
    return {parseScene(readText(path), path.string())};
}

}  // namespace juliascope
