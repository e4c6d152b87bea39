#include "formats/open.hpp"

#include "base/errors.hpp"
#include "formats/png.hpp"
#include "formats/scene_file.hpp"

namespace juliascope {

Opened openFile(const fs::path& path) {
    if (extensionOf(path) == ".png") {
        const auto text = readPngScene(path);
        if (!text) {
            throw InputError(path.string() + " holds no scene; only PNGs saved by juliascope do");
        }
        return {parseScene(*text, path.string())};
    }
    return {parseScene(readText(path), path.string())};
}

}  // namespace juliascope
