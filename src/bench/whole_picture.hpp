#pragma once

#include "render/direct_renderer.hpp"
#include "render/renderer.hpp"

namespace juliascope {

/// Computes a picture afresh, colour included, as the window does a whole frame: with one kernel if
/// that can draw it, and otherwise through samples.
class WholePicture {
public:
    explicit WholePicture(ProgramLibrary& programs, const RenderOptions& options = {})
        : options_(options), direct_(programs, options), renderer_(programs, options) {
        options_.isLive = true;
    }

    void enqueue(const Request& request, const Target& target) {
        const Scene& scene = request.scene;
        if (!DirectRenderer::canDraw(request) || Survey::isNeeded(request) ||
            scene.iterations > Survey::highestQuickLimit) {
            return renderer_.draw(request, target);
        }
        // In the window, the survey's thread decides that, and no frame waits for it.
        if (!precision_) {
            precision_ = options_.precisionFor(request, compute());
        }
        if (!DirectRenderer::canDraw(request, *precision_)) {
            return renderer_.draw(request, target);
        }
        waitUntil(
            [&](Seconds patience) {
                return direct_.prepare(request, target.kind, patience, *precision_);
            },
            {});
        direct_.enqueue(scene.iterations.value_or(0), Colors::of(scene, {}), target);
    }

    [[nodiscard]] const Compute& compute() const { return renderer_.compute(); }

private:
    RenderOptions options_;
    std::optional<Precision> precision_;
    DirectRenderer direct_;
    Renderer renderer_;
};

}  // namespace juliascope
