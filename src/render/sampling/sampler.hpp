#pragma once

#include <atomic>
#include <span>

#include "base/progress.hpp"
#include "render/render_options.hpp"
#include "render/sampling/gather.hpp"
#include "render/sampling/samples.hpp"
#include "render/scene_tables.hpp"

namespace juliascope {

/// Iterates points and keeps their samples on the device. It touches nothing that OpenGL shares, so
/// it can run on any thread. The work comes in short launches with a report after each, and is
/// complete when a function returns.
class Sampler {
public:
    explicit Sampler(ProgramLibrary& programs, RenderOptions options = {});

    /// Waits for the program and the reference orbits. All that follows is about this request.
    void begin(const Request& request, const ProgressReport& report);

    /// From now on, a typed formula whose program is not built runs in the interpreter, and only
    /// `buildAhead` asks for that program. This starts to build the interpreter for such a request.
    /// It may be called from any thread.
    void useInterpreterFor(Request request);
    void buildAhead();

    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] const Variant& variant() const { return variant_; }
    [[nodiscard]] const SceneTables& tables() const { return tables_; }
    [[nodiscard]] const Compute& compute() const { return programs_.compute(); }
    [[nodiscard]] LaunchBudget budget() const;

    /// Room for a grid's samples, whose content is undefined.
    Samples allocate(const Grid& grid);
    /// One that stays as it is while `samples` is filled further.
    Samples copyOf(const Samples& samples);

    Samples sampleGrid(const Grid& grid, int limit, const ProgressReport& report);
    /// Each of `corners` is the slot of a patch's top left pixel.
    void samplePatches(Samples& samples, std::span<const int> corners, int limit,
                       const ProgressReport& report);
    void samplePixels(Samples& samples, std::span<const int> slots, int limit,
                      const ProgressReport& report);
    /// Replaces the subsamples of `samples`.
    void sampleSubsamples(Samples& samples, const PixelList& pixels, Size perPixel, int limit,
                          const ProgressReport& report);

private:
    struct Pass {
        kernel::PointSet set;
        int points = 0;
        cl::Buffer list;
        cl::Buffer samples;
    };

    bool prepareProgram(const Variant& variant, Seconds patience);
    [[nodiscard]] Variant interpretedIfUnbuilt(Variant variant) const;
    SampleBuffer allocate(BufferPool& pool, int count) const;
    Pass overPixels(const Samples& samples, int kind, std::span<const int> list, int points);
    void run(const Pass& pass, Samples& samples, int limit, const ProgressReport& report);
    kernel::Status launch(const Pass& pass, const kernel::FrameParams& frame,
                          const kernel::LaunchParams& launch, int batch);
    void adaptPace(Seconds launchTime);

    ProgramLibrary& programs_;
    RenderOptions options_;
    SceneTables tables_;
    Gather gather_;
    BufferPool pixelPool_;
    BufferPool subsamplePool_;
    ScratchBuffer list_;
    ScratchBuffer status_;
    bool statusIsClear_ = false;
    ScratchBuffer paused_;
    ScratchBuffer saved_;
    ScratchBuffer marks_;

    Request request_;
    Variant variant_;
    Variant compiled_;  // The same, unless that is interpreted.
    std::atomic<bool> interprets_ = false;
    std::string programKey_;
    std::string whyNotPrecise_;  // Then no sample can be trusted.
    /// How many times the estimated budget a launch gets. Most points escape early, so it may be
    /// more than 1.
    double pace_ = 1;
};

}  // namespace juliascope
