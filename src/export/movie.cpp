#include "export/movie.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "export/picture.hpp"
#include "formats/png.hpp"
#include "formats/scene_file.hpp"
#include "formats/video.hpp"

namespace juliascope {
namespace {

bool holdsScene(const fs::path& path, const Scene& scene) try {
    return readPngScene(path) == formatScene(scene);
} catch (const InputError&) {
    return false;
}

/// Reports one frame's progress as that of the whole job.
ProgressReport asFrameOf(const ProgressReport& report, double frame, double frames) {
    return [&report, frame, frames](double share) { report((frame + share) / frames); };
}

}  // namespace

bool writeVideo(Renderer& renderer, const Movie& movie, OutputFile& file,
                std::string_view extension, const ProgressReport& report) {
    const int frames = movie.animation.frames();
    int number = 0;
    VideoWriter video(file, extension, movie.animation.frame(0).size, movie.framesPerSecond,
                      [&] { asFrameOf(report, number, frames)(0); });
    bool precise = true;
    for (; number < frames; ++number) {
        std::string pixels;
        precise &= drawTiled(renderer, {{movie.animation.frame(number), movie.formulaFile},
                                        PixelFormat::Rgb8,
                                        [&](std::string_view rows) { pixels += rows; },
                                        asFrameOf(report, number, frames)});
        video.write(std::move(pixels));
    }
    video.finish();
    return precise;
}

bool writeFrames(Renderer& renderer, const Movie& movie, const fs::path& folder, Part part,
                 const ProgressReport& report) {
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw std::system_error(error, "cannot make the folder " + folder.string());
    }
    const auto pathOf = [&](int number) { return folder / fmt::format("frame-{:06}.png", number); };
    std::vector<int> missing;
    for (int number = part.number - 1; number < movie.animation.frames(); number += part.of) {
        report(0);
        if (!fs::exists(pathOf(number)) ||
            !holdsScene(pathOf(number), movie.animation.frame(number))) {
            missing.push_back(number);
        }
    }
    bool precise = true;
    for (int done = 0; const int number : missing) {
        OutputFile file(pathOf(number));
        precise &= writePicture(renderer, {movie.animation.frame(number), movie.formulaFile},
                                PixelFormat::Rgb8, file,
                                asFrameOf(report, done++, static_cast<double>(missing.size())));
    }
    return precise;
}

}  // namespace juliascope
