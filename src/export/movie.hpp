#pragma once

#include "platform/output_file.hpp"
#include "render/tiled_picture.hpp"
#include "travel/animation.hpp"

namespace juliascope {

struct Movie {
    Animation animation;
    double framesPerSecond = 60;
    std::shared_ptr<const FormulaCode> formulaFile;
};

/// Every `of`-th frame, counting from the `number`-th, so that the shares cost about the same.
struct Part {
    int number = 1;
    int of = 1;
};

// Both return false if `lostPrecisionWarning` applies.

/// Through ffmpeg, into a file with one of `videoExtensions`, which it commits.
bool writeVideo(Renderer& renderer, const Movie& movie, OutputFile& file,
                std::string_view extension, const ProgressReport& report);

/// Numbered PNGs. A frame that is already there, whole and of the same scene and formula, is
/// skipped.
bool writeFrames(Renderer& renderer, const Movie& movie, const fs::path& folder, Part part,
                 const ProgressReport& report);

/// A warning if `folder` holds frames beyond the movie's last; empty if it holds none.
std::string leftoverFramesWarning(const Movie& movie, const fs::path& folder);

}  // namespace juliascope
