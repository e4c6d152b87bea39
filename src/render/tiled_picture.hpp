#pragma once

#include <functional>
#include <string_view>

#include "render/renderer.hpp"
#include "render/shot.hpp"

namespace juliascope {

enum class PixelFormat {
    Rgb8,
    Rgb16,    ///< In the host's byte order.
    Numbers,  ///< The request's quantity.
};

struct TiledJob {
    Shot shot;
    PixelFormat format = PixelFormat::Rgb8;

    /// Receives the picture from the top, some whole rows at a time.
    std::function<void(std::string_view rows)> takeRows;

    ProgressReport report;
    bool withAlpha = false;  ///< Each pixel has a fourth level, which is 0 in a clear interior.
};

/// Draws a scene of any size in tiles, which join without seams. Throws InputError if some pixel
/// cannot be drawn right.
void drawTiled(Renderer& renderer, const TiledJob& job);

/// 8-bit RGB rows of a part of the picture, as `drawTiled` gives it.
std::string drawPart(Renderer& renderer, const Shot& shot, const Rect& part,
                     const ProgressReport& report);

/// The whole picture as 8-bit RGB rows.
std::string drawToMemory(Renderer& renderer, const Request& request,
                         const ProgressReport& report = {});

}  // namespace juliascope
