#pragma once

#include <array>
#include <functional>
#include <future>
#include <optional>

#include "base/geometry.hpp"
#include "platform/output_file.hpp"
#include "platform/process.hpp"

namespace juliascope {

constexpr std::array<std::string_view, 3> videoExtensions{".mp4", ".webm", ".gif"};
/// The most that H.264 encoders take.
constexpr int maxVideoSide = 16'384;

/// Pipes frames to ffmpeg, which encodes one while the caller draws the next.
class VideoWriter {
public:
    /// `extension` is one of `videoExtensions`. `waiting` is called every so often while ffmpeg is
    /// behind, and may throw.
    VideoWriter(OutputFile& file, std::string_view extension, Size size, double framesPerSecond,
                std::function<void()> waiting);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    /// 8-bit RGB rows.
    void write(std::string frame);
    /// Waits for ffmpeg, and commits the file.
    void finish();

private:
    void awaitPipe();
    [[noreturn]] void fail();

    OutputFile& file_;
    std::function<void()> waiting_;
    std::optional<Process> ffmpeg_;
    std::future<bool> piped_;  // After the process, so that it has ended when that is closed.
};

}  // namespace juliascope
