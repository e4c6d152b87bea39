#include "export/movie.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "export/digest.hpp"
#include "export/frame_pool.hpp"
#include "export/picture.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/outputs/frame_name.hpp"
#include "formats/outputs/png.hpp"
#include "formats/outputs/png_chunks.hpp"

namespace juliascope {
namespace {

bool isDrawn(const fs::path& path, const Shot& shot, PixelFormat format) try {
    if (readPngScene(path) != formatScene(shot.request.scene) ||
        readPngFormulaDigest(path) != digestBeyondScene(shot) ||
        readPngBitDepth(path) != (format == PixelFormat::Rgb16 ? 16 : 8)) {
        return false;
    }
    checkPngIsWhole(path);
    return true;
} catch (const InputError&) {
    return false;
}

/// Draws a frame, and returns its bytes if they are to be taken in order.
using FrameWork =
    std::function<std::string(int number, const Shot&, Renderer&, const ProgressReport&)>;

void forEachFrame(Renderer& renderer, const Movie& movie, Part part, const FrameWork& work,
                  const std::function<void(std::string)>& take, const ProgressReport& report) {
    FramePool pool(renderer, movie.size);
    std::vector<Animation> animations(pool.size(), movie.animation);
    const auto doFrame = [&](int index, std::size_t slot, Renderer& own,
                             const ProgressReport& ofFrame) {
        const int number = part.number - 1 + index * part.of;
        const auto exposures = animations[slot].exposures(number, ofFrame);
        return work(number, shotOf(exposures, movie.formulas), own, ofFrame);
    };
    pool.run(divideUp(std::max(movie.animation.frames() - part.number + 1, 0), part.of), doFrame,
             take, report);
}

}  // namespace

Shot shotOf(const std::vector<Exposure>& exposures, const FormulaCodes& formulas) {
    const auto requestFor = [&](const Scene& scene) {
        const auto code = formulas.find(scene.formula);
        return Request{scene, code != formulas.end() ? code->second : nullptr};
    };
    Shot shot{requestFor(exposures.front().scene)};
    for (const auto& [scene, share] : exposures) {
        if (exposures.size() > 1 && share > 0) {
            shot.parts.push_back({requestFor(scene), share});
        }
    }
    return shot;
}

void writeVideo(Renderer& renderer, const Movie& movie, OutputFile& file, const VideoFormat& format,
                const ProgressReport& report) {
    double done = 0;
    VideoWriter video(file, format, movie.size, movie.framesPerSecond, [&] { report(done); });
    const auto draw = [&](int /*number*/, const Shot& shot, Renderer& own,
                          const ProgressReport& ofFrame) {
        std::string pixels;
        drawTiled(own, {shot, format.isDeep() ? PixelFormat::Rgb16 : PixelFormat::Rgb8,
                        [&](std::string_view rows) { pixels += rows; }, ofFrame});
        return pixels;
    };
    forEachFrame(
        renderer, movie, {}, draw, [&](std::string pixels) { video.write(std::move(pixels)); },
        [&](double share) { report(done = share); });
    video.finish();
}

void writeFrames(Renderer& renderer, const Movie& movie, const fs::path& folder, Part part,
                 PixelFormat format, const ProgressReport& report) {
    std::error_code error;
    if (fs::create_directories(folder, error); error) {
        throw std::system_error(error, "cannot make the folder " + folder.string());
    }
    const auto draw = [&](int number, const Shot& shot, Renderer& own,
                          const ProgressReport& ofFrame) {
        const fs::path path = folder / frameName(number);
        if (!fs::exists(path) || !isDrawn(path, shot, format)) {
            OutputFile file(path, OutputFile::Old::Replace, OutputFile::Sync::Skip);
            writePicture(own, shot, format, file, ofFrame);
        }
        return std::string();
    };
    forEachFrame(
        renderer, movie, part, draw, [](const std::string& /*bytes*/) {}, report);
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
