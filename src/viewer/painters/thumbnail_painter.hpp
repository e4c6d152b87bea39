#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "base/worker.hpp"
#include "compute/disk_cache.hpp"
#include "render/renderer.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// Has scenes drawn on another thread, and copies each into a layer of one texture array.
class ThumbnailPainter final : public Painter {
public:
    static constexpr Size size{256, 160};

    struct Options {
        Size each = size;
        fs::path folder;  ///< Where they are kept between runs; empty if they are not.
    };

    explicit ThumbnailPainter(ProgramLibrary& programs);

    /// Layer n gets `requests[n]`. One that lacks its formula file stays empty.
    void show(std::vector<Request> requests) { show(std::move(requests), {}); }
    void show(std::vector<Request> requests, const Options& options);
    /// Stops work until the next `show`, and keeps what is done.
    void rest();
    /// The one that has this scene's picture, whatever its size; empty if none has yet.
    [[nodiscard]] std::optional<int> layerOf(Scene scene) const;
    /// For the disk. It differs between any two builds of the program.
    static std::string keyFor(const Request& request);
    /// Only once it has a layer.
    [[nodiscard]] const Canvas& canvas() const { return canvas_.value(); }

    std::vector<Canvas*> due() override;
    void paint() override;
    void dropAliases() override;
    [[nodiscard]] bool finished() const override;
    [[nodiscard]] bool hasNews() const override { return !resting_ && worker_.hasNews(); }

private:
    struct Thumbnail {
        Request request;
        cl::Image2D image;  ///< Null until it is drawn.
        bool isDraft = false;
        bool copied = false;

        [[nodiscard]] bool isFinal() const { return image() != nullptr && !isDraft; }
        [[nodiscard]] bool awaitsCopy() const { return image() != nullptr && !copied; }
    };

    /// The worker's, once it has needed it.
    struct Studio {
        explicit Studio(const Compute& compute)
            : programs(compute.withOwnQueue(MemoryBudget::thumbnailShare)) {}

        ProgramLibrary programs;
        Renderer renderer{programs, {.launchTime = Seconds(0.01)}};
    };

    struct Job {
        std::vector<Thumbnail> unfinished;
        fs::path folder;
    };

    // These run on the worker's thread.
    void drawAll(const Job& job);
    /// False if the store lacks it.
    bool load(const Request& request, const DiskCache& store);
    void drawDraft(const Request& request);
    /// Empty if it takes longer.
    std::optional<cl::Image2D> draw(const Request& request, double seconds);
    Renderer& renderer();

    ProgramLibrary& programs_;
    std::optional<Canvas> canvas_;
    std::vector<Thumbnail> thumbnails_;
    std::deque<Thumbnail> drawn_;  // The latest, for a list that scrolls or changes in part.
    bool resting_ = true;
    std::optional<Studio> studio_;
    Worker<Job, Thumbnail> worker_;  // Last, so that it ends first.
};

}  // namespace juliascope
