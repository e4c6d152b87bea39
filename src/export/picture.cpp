#include "export/picture.hpp"

#include "base/clock.hpp"
#include "export/digest.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/outputs/jpeg.hpp"
#include "formats/outputs/npy.hpp"
#include "formats/outputs/png.hpp"

namespace juliascope {
namespace {

void drawNumbers(Renderer& renderer, const Shot& shot, OutputFile& file,
                 const ProgressReport& report) {
    file.write(npyHeader(shot.request.scene.size,
                         quantityTypes.at(static_cast<int>(shot.request.quantity.value()))));
    drawTiled(renderer, {shot, PixelFormat::Numbers,
                         [&](std::string_view rows) { file.write(rows); }, report});
}

void drawPng(Renderer& renderer, const Shot& shot, PixelFormat format, OutputFile& file,
             const ProgressReport& report) {
    const Scene& scene = shot.request.scene;
    PngWriter png(file, {scene.size, format == PixelFormat::Rgb16 ? 16 : 8, savedText(scene),
                         digestBeyondScene(shot), scene.dpi, scene.alpha});
    drawTiled(renderer,
              {shot, format, [&](std::string_view rows) { png.write(rows); }, report, scene.alpha});
}

void drawJpeg(Renderer& renderer, const Shot& shot, OutputFile& file,
              const ProgressReport& report) {
    const Scene& scene = shot.request.scene;
    requireJpegSize(scene.size);
    const std::string text = savedText(scene);
    RgbPicture picture{scene.size};
    picture.rgb.reserve(3 * scene.size.area());
    drawTiled(renderer, {shot, PixelFormat::Rgb8,
                         [&](std::string_view rows) { picture.rgb += rows; }, report});
    writeJpeg(file, picture, text, scene.dpi);
}

}  // namespace

void writePicture(Renderer& renderer, const Shot& shot, PixelFormat format, OutputFile& file,
                  const ProgressReport& report) {
    if (format == PixelFormat::Numbers) {
        drawNumbers(renderer, shot, file, report);
    } else if (isJpegName(file.path())) {
        drawJpeg(renderer, shot, file, report);
    } else {
        drawPng(renderer, shot, format, file, report);
    }
    file.commit();
}

Seconds estimatePictureTime(Renderer& renderer, Shot shot, PixelFormat format,
                            const ProgressReport& report) {
    constexpr double longEnough = 1;
    constexpr double firstPixels = 10'000;
    const Size full = shot.request.scene.size;
    const auto secondsAt = [&](double scale) {
        const Size size{static_cast<int>(std::ceil(scale * full.width)),
                        static_cast<int>(std::ceil(scale * full.height))};
        shot.request.scene.size = size;
        for (Shot::Part& part : shot.parts) {
            part.request.scene.size = size;
        }
        OutputFile neverKept(fs::temp_directory_path() / "juliascope-trial.png",
                             OutputFile::Old::Keep);
        const Stopwatch watch;
        drawPng(renderer, shot, format, neverKept, partOf(report, 0, 0));
        return watch.seconds();
    };
    double scale = std::min(std::sqrt(firstPixels / static_cast<double>(full.area())), 1.0);
    secondsAt(scale);  // It builds the programs.
    const double overhead = secondsAt(scale);
    double seconds = overhead;
    while (scale < 1 && seconds < std::max(longEnough, 4 * overhead)) {
        scale = std::min(2 * scale, 1.0);
        seconds = secondsAt(scale);
    }
    return Seconds(overhead + std::max(seconds - overhead, 0.0) / (scale * scale));
}

}  // namespace juliascope
