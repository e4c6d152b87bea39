#pragma once

#include <array>
#include <functional>
#include <future>
#include <optional>

#include "base/geometry.hpp"
#include "platform/output_file.hpp"
#include "platform/process.hpp"

namespace juliascope {

constexpr std::array<std::string_view, 5> videoExtensions{".mp4", ".webm", ".gif", ".mov", ".mkv"};

struct VideoFormat {
    std::string extension;  ///< One of those.
    bool tenBits = false;   ///< Asked for.

    /// Whether it keeps more than 8 bits, and so takes frames of 16.
    [[nodiscard]] bool isDeep() const;
};

/// The most that H.264 encoders take.
constexpr int maxVideoSide = 16'384;

/// Pipes frames to ffmpeg, which encodes one while the caller draws the next.
class VideoWriter {
public:
    /// `waiting` is called every so often while ffmpeg is
    /// behind, and may throw.
    VideoWriter(OutputFile& file, const VideoFormat& format, Size size, double framesPerSecond,
                std::function<void()> waiting);
    VideoWriter(const VideoWriter&) = delete;
    VideoWriter& operator=(const VideoWriter&) = delete;
    ~VideoWriter();

    /// RGB rows, in the host's byte order.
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
