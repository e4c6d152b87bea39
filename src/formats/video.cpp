#include "formats/video.hpp"

#include <system_error>

#include <fmt/format.h>
#include <algorithm>

#include "base/clock.hpp"
#include "base/errors.hpp"
#include "base/text.hpp"
#include "platform/system.hpp"

namespace juliascope {
namespace {

constexpr std::string_view folderOffer =
    "write a folder of PNGs without it: `-o frames/`, or Format in the Export tab";

struct Codec {
    std::string_view extension;
    std::string_view eightBits;  ///< The pixel format; empty if it has none.
    std::string_view tenBits;
    std::string_view arguments;
};

// Players want 4:2:0. The formats for editing keep more of the colours, and always ten bits.
constexpr std::array<Codec, 4> codecs{{
    {".mp4", "yuv420p", "yuv420p10le",
     "-c:v libx264 -preset fast -crf 17 -movflags +faststart -f mp4"},
    {".webm", "yuv420p", "yuv420p10le",
     "-c:v libvpx-vp9 -crf 24 -b:v 0 -cpu-used 4 -row-mt 1 -f webm"},
    {".mov", "", "yuv422p10le",
     "-c:v prores_ks -profile:v hq -vendor apl0 -movflags +write_colr -f mov"},
    {".mkv", "", "yuv444p10le", "-c:v ffv1 -level 3 -g 1 -f matroska"},
}};

std::string encoderArguments(const VideoFormat& format, double framesPerSecond) {
    const auto* codec = std::ranges::find(codecs, format.extension, &Codec::extension);
    if (codec == codecs.end()) {
        // A palette for each frame needs no second pass, and players slow down more than 50 a
        // second.
        return fmt::format(
            "-vf fps={},split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 -f "
            "gif",
            std::min(framesPerSecond, 50.0));
    }
    // Halved colours need even sides. Players guess the colour space unless it is tagged.
    // From ffmpeg 7 on the tags come from the frames, so a filter has to set them.
    return fmt::format(
        "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709,format={},"
        "setparams=range=tv:colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1 {}",
        format.isDeep() ? codec->tenBits : codec->eightBits, codec->arguments);
}

}  // namespace

bool VideoFormat::isDeep() const {
    const auto* codec = std::ranges::find(codecs, extension, &Codec::extension);
    return codec != codecs.end() && (tenBits || codec->eightBits.empty());
}

VideoWriter::VideoWriter(OutputFile& file, const VideoFormat& format, Size size,
                         double framesPerSecond, std::function<void()> waiting)
    : file_(file), waiting_(std::move(waiting)) {
    if (std::max(size.width, size.height) > maxVideoSide) {
        throw InputError(fmt::format(
            "a video has at most {} pixels a side; a folder of PNGs can have more", maxVideoSide));
    }
    const std::string options = fmt::format(
        "ffmpeg -v error -xerror -y -f rawvideo -pix_fmt {} -s {}x{} -r {} -i pipe:0 {}",
        format.isDeep() ? "rgb48" : "rgb24", size.width, size.height, framesPerSecond,
        encoderArguments(format, framesPerSecond));
    const auto words = wordsOf(options);
    std::vector<std::string> command(words.begin(), words.end());
    // The prefix keeps a name that starts with "-", or has a colon, from being read as anything
    // else.
    command.push_back("file:" + file.temporaryPath().string());
    try {
        ffmpeg_.emplace(command);
    } catch (const std::system_error& error) {
        throw std::runtime_error(
            fmt::format("{}; {}, or {}", error.what(), systemTraits().ffmpegAdvice, folderOffer));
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
