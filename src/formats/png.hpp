#pragma once

#include <exception>
#include <memory>
#include <optional>
#include <string>

#include "base/geometry.hpp"
#include "platform/output_file.hpp"

struct spng_ctx;

namespace juliascope {

struct PngContextFree {
    void operator()(spng_ctx* context) const;
};
using PngContext = std::unique_ptr<spng_ctx, PngContextFree>;

/// Streams an RGB picture to a file, with the text of its scene.
class PngWriter {
public:
    /// `formulaDigest` is left out if it is empty.
    PngWriter(OutputFile& file, Size size, int bitDepth, std::string sceneText,
              std::string formulaDigest = "");
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter() = default;

    /// Whole rows, from the top. The last one ends the PNG.
    void write(std::string_view rows);

private:
    void check(int result) const;

    OutputFile& file_;
    std::size_t rowBytes_;
    std::string sceneText_;
    std::string formulaDigest_;
    std::exception_ptr writeError_;
    PngContext context_;
};

/// The scene's text from a PNG, if it has one. The pixels are not read, so any size will do.
std::optional<std::string> readPngScene(const fs::path& path);
/// Empty if it has none.
std::string readPngFormulaDigest(const fs::path& path);

}  // namespace juliascope
