#pragma once

#include <optional>
#include <vector>

#include "render/renderer.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// Draws scenes into the layers of one texture array, a few in each frame.
class ThumbnailPainter final : public Painter {
public:
    static constexpr Size size{256, 160};

    explicit ThumbnailPainter(ProgramLibrary& programs);

    /// Layer n gets `requests[n]`. One that lacks its formula file stays empty.
    void show(std::vector<Request> requests);
    /// Stops work until the next `show`, and keeps what is done.
    void rest() { resting_ = true; }
    [[nodiscard]] bool hasLayer(int layer) const;

    Canvas* canvas() override { return canvas_ ? &*canvas_ : nullptr; }
    void invalidate() override;
    [[nodiscard]] bool finished() const override {
        return resting_ || current_ == std::ssize(requests_);
    }
    bool ready() override;
    void paint() override;

private:
    void beginAt(int layer);

    Renderer renderer_;
    cl::Image2D scratch_;
    std::optional<Canvas> canvas_;
    std::vector<Request> requests_;
    int current_ = 0;
    bool resting_ = true;
};

}  // namespace juliascope
