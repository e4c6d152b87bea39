#pragma once

#include <optional>
#include <vector>

#include "base/worker.hpp"
#include "render/renderer.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// Has scenes drawn on another thread, and copies each into a layer of one texture array.
class ThumbnailPainter final : public Painter {
public:
    static constexpr Size size{256, 160};

    explicit ThumbnailPainter(ProgramLibrary& programs);

    /// Layer n gets `requests[n]`. One that lacks its formula file stays empty.
    void show(std::vector<Request> requests);
    /// Stops work until the next `show`, and keeps what is done.
    void rest();
    [[nodiscard]] bool hasLayer(int layer) const {
        return layer < std::ssize(layers_) && layers_[layer].copied;
    }
    /// Only once it has a layer.
    [[nodiscard]] const Canvas& canvas() const { return canvas_.value(); }

    std::vector<Canvas*> due() override;
    void paint() override;
    void dropAliases() override;
    [[nodiscard]] bool finished() const override;
    [[nodiscard]] bool hasNews() const override { return !resting_ && worker_.hasNews(); }

private:
    struct Layer {
        Request request;
        cl::Image2D image;  ///< Null until it is drawn.
        bool copied = false;

        [[nodiscard]] bool awaitsCopy() const { return image() != nullptr && !copied; }
    };

    /// The worker's, once it has needed it.
    struct Studio {
        explicit Studio(const Compute& compute) : programs(compute.withOwnQueue()) {}

        ProgramLibrary programs;
        Renderer renderer{programs, {.launchTime = Seconds(0.01)}};
    };

    void drawAll(const std::vector<Request>& requests);

    ProgramLibrary& programs_;
    std::optional<Canvas> canvas_;
    std::vector<Layer> layers_;
    bool resting_ = true;
    std::optional<Studio> studio_;
    Worker<std::vector<Request>, Layer> worker_;  // Last, so that it ends first.
};

}  // namespace juliascope
