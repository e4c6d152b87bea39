#pragma once

#include <deque>
#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "base/task.hpp"
#include "platform/output_file.hpp"

namespace juliascope {

/// Streams an RGB or RGBA picture to a file, with the text of its scene. Bands of rows are
/// compressed on all cores, which no PNG library does, while the caller goes on.
class PngWriter {
public:
    struct Header {
        Size size;
        int bitDepth = 8;
        std::string sceneText;
        std::string formulaDigest;  ///< It is left out if it is empty,
        int dpi = 0;                ///< and this if it is 0.
        bool hasAlpha = false;
    };

    PngWriter(OutputFile& file, const Header& header);

    /// Whole rows, from the top, in the host's byte order. The last one ends the PNG. The file is
    /// the same however they are divided between calls.
    void write(std::string_view rows);

    /// A piece of one deflate stream.
    struct Band {
        std::string packed;
        std::size_t length = 0;   ///< Before that,
        unsigned long adler = 0;  ///< and the checksum then.
    };

private:
    void writeChunk(std::string_view type, std::string_view content);
    void startBand();
    void writeOldestBand();

    OutputFile& file_;
    std::size_t rowBytes_;
    bool isWide_;
    int rowsLeft_;
    std::string gathered_;  // The row above the next band, and what has come of that band.
    unsigned long adler_ = 1;
    std::deque<Task<Band>> bands_;
};

/// The scene's text from a PNG, if it has one. The pixels are not read, so any size will do.
std::optional<std::string> readPngScene(const fs::path& path);
/// That of a level; 0 for a file that is too short.
int readPngBitDepth(const fs::path& path);
/// Empty if it has none.
std::string readPngFormulaDigest(const fs::path& path);

}  // namespace juliascope
