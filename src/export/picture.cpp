#include "export/picture.hpp"

#include "export/formula_digest.hpp"
#include "formats/npy.hpp"
#include "formats/png.hpp"
#include "formats/scene_file.hpp"

namespace juliascope {

bool writePicture(Renderer& renderer, const Request& request, PixelFormat format, OutputFile& file,
                  const ProgressReport& report) {
    const Scene& scene = request.scene;
    std::optional<PngWriter> png;
    if (format == PixelFormat::Numbers) {
        file.write(
            npyHeader(scene.size, quantityTypes.at(static_cast<int>(request.quantity.value()))));
    } else {
        png.emplace(file, scene.size, format == PixelFormat::Rgb16 ? 16 : 8, formatScene(scene),
                    formulaDigest(request), scene.dpi);
    }
    const auto takeRows = [&](std::string_view rows) {
        if (png) {
            png->write(rows);
        } else {
            file.write(rows);
        }
    };
    const bool precise = drawTiled(renderer, {request, format, takeRows, report});
    file.commit();
    return precise;
}

}  // namespace juliascope
