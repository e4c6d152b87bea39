#include "export/movie.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "export/formula_digest.hpp"
#include "export/picture.hpp"
#include "formats/png.hpp"
#include "formats/png_chunks.hpp"
#include "formats/scene_file.hpp"
#include "formats/video.hpp"

namespace juliascope {
namespace {

constexpr std::string_view framePrefix = "frame-";

std::string frameName(int number) {
    return fmt::format("{}{:06}.png", framePrefix, number);
}

/// Empty for a file that is no frame.
std::optional<int> frameNumber(const fs::path& path) {
    const auto number = parseNumber<int>(replaced(path.stem().string(), framePrefix, ""));
    return number && path.filename() == frameName(*number) ? number : std::nullopt;
}

bool isDrawn(const fs::path& path, const Request& frame) try {
    if (readPngScene(path) != formatScene(frame.scene) ||
        readPngFormulaDigest(path) != formulaDigest(frame)) {
        return false;
    }
    checkPngIsWhole(path);
    return true;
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
    const auto frameOf = [&](int number) {
        return Request{movie.animation.frame(number), movie.formulaFile};
    };
    std::vector<int> missing;
    for (int number = part.number - 1; number < movie.animation.frames(); number += part.of) {
        report(0);
        const fs::path path = folder / frameName(number);
        if (!fs::exists(path) || !isDrawn(path, frameOf(number))) {
            missing.push_back(number);
        }
    }
    bool precise = true;
    for (int done = 0; const int number : missing) {
        OutputFile file(folder / frameName(number), OutputFile::Old::Replace,
                        OutputFile::Sync::Skip);
        precise &= writePicture(renderer, frameOf(number), PixelFormat::Rgb8, file,
                                asFrameOf(report, done++, static_cast<double>(missing.size())));
    }
    return precise;
}

std::string leftoverFramesWarning(const Movie& movie, const fs::path& folder) {
    std::vector<int> beyond;
    std::error_code unlisted;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, unlisted)) {
        if (const auto number = frameNumber(file); number >= movie.animation.frames()) {
            beyond.push_back(*number);
        }
    }
    if (beyond.empty()) {
        return "";
    }
    return fmt::format(
        "{} still holds {} older frame{} beyond the end of this film, from {} on; nothing was "
        "deleted",
        folder.string(), beyond.size(), beyond.size() == 1 ? "" : "s",
        frameName(std::ranges::min(beyond)));
}

}  // namespace juliascope
