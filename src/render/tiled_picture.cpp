#include "render/tiled_picture.hpp"

#include <cstring>

#include "render/alpha.hpp"
#include "render/boundary_overlay.hpp"
#include "render/figure/figure_sketch.hpp"
#include "render/scene_limits.hpp"
#include "render/shading/exposure_accumulator.hpp"

namespace juliascope {
namespace {

/// Anti-aliasing looks at a pixel's neighbours, so each tile is drawn with a border of them.
Rect withBorder(const Rect& tile, Size frame) {
    const int x = std::max(tile.x - 1, 0);
    const int y = std::max(tile.y - 1, 0);
    return {x,
            y,
            {std::min(tile.x + tile.size.width + 1, frame.width) - x,
             std::min(tile.y + tile.size.height + 1, frame.height) - y}};
}

/// Bytes of a pixel on the device, and how many of them the picture keeps.
struct PixelBytes {
    std::size_t read;
    std::size_t kept;
};

PixelBytes bytesOf(const TiledJob& job) {
    switch (job.format) {
        case PixelFormat::Rgb8: return {4, 3};
        case PixelFormat::Rgb16: return {8, 6};
        case PixelFormat::Numbers: break;
    }
    const std::size_t bytes = bytesOf(job.shot.request.quantity.value());
    return {bytes, bytes};
}

/// Draws the tiles of one job.
class TileMaker {
public:
    TileMaker(Renderer& renderer, const TiledJob& job, Size largest)
        : renderer_(renderer),
          accumulator_(renderer),
          job_(job),
          target_(renderer.compute().makeTarget(largest, job.format == PixelFormat::Rgb16
                                                             ? Target::Kind::Rgba16
                                                             : Target::Kind::Rgba8)) {}

    /// The tiles that follow are of this shot, which must outlive them.
    void begin(const Shot& shot) {
        const bool isFirst = shot_ == nullptr;
        if (std::exchange(shot_, &shot) != &shot && shot.parts.empty()) {
            renderer_.begin(shot.request, isFirst ? job_.report : partOf(job_.report, 0, 0));
        }
    }

    /// As the device has them. They last until the next call.
    std::string_view pixelsOf(const Rect& tile, const ProgressReport& report) {
        if (job_.format == PixelFormat::Numbers) {
            bytes_ = renderer_.measureTile(tile, report);
            return bytes_;
        }
        if (shot_->parts.empty()) {
            renderer_.drawTile(tile, target_, report);
        } else {
            accumulator_.drawTile(*shot_, tile, target_, report);
        }
        bytes_.resize(tile.size.area() * bytesOf(job_).read);
        renderer_.compute().read(target_, tile.size, bytes_.data());
        return bytes_;
    }

private:
    Renderer& renderer_;
    ExposureAccumulator accumulator_;
    const TiledJob& job_;
    const Shot* shot_ = nullptr;
    Target target_;
    std::string bytes_;
};

Size largestTile(const Renderer& renderer, const TiledJob& job) {
    constexpr int side = 4096;
    constexpr std::size_t usualBytes = 12;
    // A target, and the edge finder's picture and list. Mixing takes a second target, and the
    // light.
    const std::size_t otherBytes = job.shot.parts.empty() ? 16 : 36;
    const Size frame = job.shot.request.scene.size;
    std::size_t sampleBytes = job.shot.request.measures().bytesEach();
    for (const Shot::Part& part : job.shot.parts) {
        sampleBytes = std::max(sampleBytes, part.request.measures().bytesEach());
    }
    // A tile of another size finds the samples of the one before still in their pool.
    const std::size_t most =
        std::min(renderer.options().tilePixels * usualBytes / std::max(sampleBytes, usualBytes),
                 renderer.compute().memory().forPixels() / (2 * sampleBytes + otherBytes));
    const std::size_t pixels = frame.area() <= most ? most : most / 4;
    return {std::min(frame.width, side),
            std::clamp(static_cast<int>(pixels / frame.width), 1, side)};
}

std::optional<Sketch> sketchFor(const TiledJob& job) {
    const Scene& scene = job.shot.request.scene;
    if (scene.figure.isEmpty() || job.format == PixelFormat::Numbers) {
        return std::nullopt;
    }
    return sketchOf(scene, Findings::of(scene, {}, partOf(job.report, 0, 0)),
                    spotAtPixel(scene.size.width, scene.size));
}

/// Copies `tile` out of the `pixels` of `drawn` into a strip of whole rows.
void copyIntoStrip(std::string_view pixels, const Rect& drawn, const Rect& tile, PixelBytes bytes,
                   std::string& strip) {
    const std::size_t rowBytes = strip.size() / tile.size.height;
    for (int row = 0; row < tile.size.height; ++row) {
        const std::size_t first =
            Size{drawn.size.width, tile.y + row - drawn.y}.area() + (tile.x - drawn.x);
        const char* from = &pixels[first * bytes.read];
        char* to = &strip[row * rowBytes + tile.x * bytes.kept];
        if (bytes.read == bytes.kept) {
            std::memcpy(to, from, tile.size.width * bytes.kept);
            continue;
        }
        for (int x = 0; x < tile.size.width; ++x, from += bytes.read, to += bytes.kept) {
            // Either size of a colour is two overlapping copies of a fixed three bytes.
            std::memcpy(to, from, 3);
            std::memcpy(to + bytes.kept - 3, from + bytes.kept - 3, 3);
        }
    }
}

/// Gives the job the rows of `area`, each as wide as the whole frame.
void drawArea(Renderer& renderer, const TiledJob& job, const Rect& area) {
    const bool hasDouble = renderer.compute().device().hasDouble;
    Scene scene = job.shot.request.scene;
    requireArithmetic(scene, hasDouble);
    for (const Shot::Part& part : job.shot.parts) {
        requireArithmetic(part.request.scene, hasDouble);
    }
    const Size frame = scene.size;
    const Size largest = largestTile(renderer, job);
    const PixelBytes bytes = bytesOf(job);
    scene.boundary = scene.boundary && job.format != PixelFormat::Numbers;
    const BoundaryOverlay boundary(renderer.programs(), scene, bytes.kept);
    const std::optional<Sketch> sketch = sketchFor(job);
    const std::optional<Shot> backed = job.withAlpha ? overWhite(job.shot) : std::nullopt;
    TileMaker tiles(renderer, job, withBorder({1, 1, largest}, frame).size);

    const auto whole = static_cast<double>((backed ? 2 : 1) * area.size.area());
    double done = 0;
    const auto stripOf = [&](const Shot& shot, int y, int rows) {
        std::string strip(Size{frame.width, rows}.area() * bytes.kept, '\0');
        tiles.begin(shot);
        const int right = area.x + area.size.width;
        for (int x = area.x; x < right; x += largest.width) {
            const Rect tile{x, y, {std::min(largest.width, right - x), rows}};
            const Rect drawn = withBorder(tile, frame);
            const double before = std::exchange(done, done + static_cast<double>(tile.size.area()));
            const ProgressReport report = partOf(job.report, before / whole, done / whole);
            copyIntoStrip(tiles.pixelsOf(drawn, report), drawn, tile, bytes, strip);
        }
        boundary.drawInto(strip, y, rows);
        if (sketch) {
            drawSketch(*sketch, frame, y, rows, strip);
        }
        return strip;
    };
    const int bottom = area.y + area.size.height;
    for (int y = area.y; y < bottom; y += largest.height) {
        const int rows = std::min(largest.height, bottom - y);
        const std::string strip = stripOf(job.shot, y, rows);
        if (job.withAlpha) {
            job.takeRows(
                withAlpha(strip, backed ? stripOf(*backed, y, rows) : strip, bytes.kept / 3));
        } else {
            job.takeRows(strip);
        }
    }
}

}  // namespace

void drawTiled(Renderer& renderer, const TiledJob& job) {
    drawArea(renderer, job, {0, 0, job.shot.request.scene.size});
}

std::string drawPart(Renderer& renderer, const Shot& shot, const Rect& part,
                     const ProgressReport& report) {
    const std::size_t rowBytes = 3 * Size{shot.request.scene.size.width, 1}.area();
    std::string pixels;
    const auto takeRows = [&](std::string_view rows) {
        for (; !rows.empty(); rows.remove_prefix(rowBytes)) {
            pixels += rows.substr(3 * Size{part.x, 1}.area(), 3 * Size{part.size.width, 1}.area());
        }
    };
    drawArea(renderer, {shot, PixelFormat::Rgb8, takeRows, report}, part);
    return pixels;
}

std::string drawToMemory(Renderer& renderer, const Request& request, const ProgressReport& report) {
    std::string pixels;
    drawTiled(
        renderer,
        {{request}, PixelFormat::Rgb8, [&](std::string_view rows) { pixels += rows; }, report});
    return pixels;
}

}  // namespace juliascope
