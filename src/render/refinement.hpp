#pragma once

#include <deque>

#include "render/renderer.hpp"

namespace juliascope {

/// Keeps an image up with a changing scene. A picture that would take too long comes coarse first,
/// and gets finer while the scene stays the same. Anti-aliasing waits for it to stand still.
class Refinement {
public:
    explicit Refinement(ProgramLibrary& programs) : renderer_(programs) {}

    /// Starts over if the scene is not the one being shown, dropping the stale work.
    void show(const Request& request);

    /// Draws the scene again in full, at one sample a pixel and with no preview: a frame to time.
    void showWhole(const Request& request);

    /// For when the image has lost its content.
    void invalidate() { shown_.reset(); }

    /// Whether `advance` has something to do right now.
    bool ready(Seconds patience);

    /// One frame's share of the work. True if that finished the scene's first pass, and this was at
    /// full resolution, so that the time since `show` is that of a whole frame.
    bool advance(const cl::Image& image);

    [[nodiscard]] bool finished() const;

    /// Whether every pixel of the image has been drawn at least coarsely.
    [[nodiscard]] bool covered() const { return passesDone_ > 0; }

    /// What is going on, for people, and how far that has got.
    [[nodiscard]] std::string_view activity() const;
    [[nodiscard]] double progress() const { return renderer_.phaseProgress(); }

    [[nodiscard]] Renderer& renderer() { return renderer_; }
    [[nodiscard]] const Renderer& renderer() const { return renderer_; }

private:
    void start(std::deque<Request> passes);
    void beginNextPass();
    void adaptStride(double passSeconds);

    Renderer renderer_;
    std::optional<Scene> shown_;
    std::deque<Request> passes_;
    int passesDone_ = 0;
    bool waiting_ = false;
    double passSeconds_ = 0;
    Stopwatch sinceChange_;
    int stride_ = 1;
    int quickPreviews_ = 0;
};

}  // namespace juliascope
