#include "formats/video.hpp"

#include <system_error>

#include <fmt/format.h>

#include "base/clock.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"

namespace juliascope {
namespace {

constexpr std::string_view folderOffer = "`-o frames/` writes numbered PNGs without it";

std::string encoderArguments(std::string_view extension, double framesPerSecond) {
    if (extension == ".gif") {
        // A palette for each frame needs no second pass, and players slow down more than 50 a
        // second.
        return fmt::format(
            "-vf fps={},split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 -f "
            "gif",
            std::min(framesPerSecond, 50.0));
    }
    // Players want 4:2:0, which needs even sides, and guess the colour space unless it is tagged.
    // From ffmpeg 7 on the tags come from the frames, so a filter has to set them.
    return fmt::format(
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format=yuv420p,"
        "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 {}",
        extension == ".mp4" ? "-c:v libx264 -preset fast -crf 17 -movflags +faststart -f mp4"
                            : "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm");
}

}  // namespace

VideoWriter::VideoWriter(OutputFile& file, std::string_view extension, Size size,
                         double framesPerSecond, std::function<void()> waiting)
    : file_(file), waiting_(std::move(waiting)) {
    if (std::max(size.width, size.height) > maxVideoSide) {
        throw InputError(fmt::format(
            "a video has at most {} pixels a side; a folder of PNGs can have more", maxVideoSide));
    }
    const std::string options = fmt::format(
        "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt rgb24 -s {}x{} -r {} -i pipe:0 {}",
        size.width, size.height, framesPerSecond, encoderArguments(extension, framesPerSecond));
    const auto words = wordsOf(options);
    std::vector<std::string> command(words.begin(), words.end());
    // The prefix keeps a name that starts with "-", or has a colon, from being read as anything
    // else.
    command.push_back("file:" + file.temporaryPath().string());
    try {
        ffmpeg_.emplace(command);
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("{}; install ffmpeg, or {}", error.what(), folderOffer));
    }
}

VideoWriter::~VideoWriter() {
    ffmpeg_->kill();
}

void VideoWriter::write(std::string frame) {
    awaitPipe();
    piped_ = std::async(std::launch::async,
                        [this, bytes = std::move(frame)] { return ffmpeg_->write(bytes); });
}

void VideoWriter::finish() {
    awaitPipe();
    while (!ffmpeg_->ended(Seconds(0.02))) {
        waiting_();
    }
    if (ffmpeg_->wait() != 0 || fs::is_empty(file_.temporaryPath())) {
        fail();
    }
    file_.commit();
}

void VideoWriter::awaitPipe() {
    if (!piped_.valid()) {
        return;
    }
    while (piped_.wait_for(Seconds(0.05)) != std::future_status::ready) {
        waiting_();
    }
    if (!piped_.get()) {
        fail();
    }
}

void VideoWriter::fail() {
    const int status = ffmpeg_->wait();
    const std::string errors = ffmpeg_->errors();
    const std::string_view first = split(trimmed(errors), '\n').front();
    throw std::runtime_error(fmt::format("ffmpeg stopped with status {} ({}); {}", status,
                                         first.empty() ? "it gave no reason" : first, folderOffer));
}

}  // namespace juliascope
