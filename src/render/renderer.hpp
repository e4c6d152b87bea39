#pragma once

#include <optional>
#include <vector>

#include "render/edge_list.hpp"
#include "render/launch_plan.hpp"
#include "render/scene_tables.hpp"

namespace juliascope {

/// Departures from the best settings, for benchmarks and tests.
struct RenderOptions {
    std::optional<Shape> shape;
    bool textbook = false;
    int edgeThreshold = EdgeList::defaultThreshold;
    std::optional<LaunchBudget> budget;
};

/// Draws a scene, or a tile of it, into an OpenCL image: first one sample for every pixel, then
/// more for the pixels on edges. The work comes in short launches, so a caller can show what there
/// is so far, or drop it for a new request, at any time.
class Renderer {
public:
    enum class Phase { Pixels, Edges, Done };

    explicit Renderer(ProgramLibrary& programs, RenderOptions options = {});

    /// Abandons any picture in progress.
    void begin(Request request);

    /// Whether `advance` can go on. It cannot while programs or reference orbits are being made in
    /// the background; this waits for them at most about `patience`.
    bool ready(Seconds patience);

    /// Draws until the phase ends or `allowance` is used up. The last launch may still be running
    /// on return. Every call for one request needs the same image.
    void advance(const cl::Image& image, Seconds allowance);

    /// All of the above, to the end, with a call to `between` every so often. That may throw.
    void draw(Request request, const cl::Image& image, const std::function<void()>& between = {});

    [[nodiscard]] const Compute& compute() const { return programs_.compute(); }
    [[nodiscard]] ProgramLibrary& programs() const { return programs_; }
    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] double phaseProgress() const { return plan_.progress(); }

    /// The iteration limit of the latest request that became ready.
    [[nodiscard]] int limit() const { return frame_.limit; }

    /// Some pixel outlived the longest reference orbit that memory allows, and may be wrong.
    [[nodiscard]] bool lostPrecision() const { return lostPrecision_; }

    /// How many pixels of the finished picture got more samples.
    [[nodiscard]] std::size_t supersampledPixels() const;

    /// The tile's escape counts, if the request asked for them.
    [[nodiscard]] std::vector<std::int32_t> readCounts() const;

    /// The device's time in drawing kernels since the last call. Waits for them.
    double takeKernelSeconds();

private:
    void startPixels();
    void startEdges();
    void launchPixels(const kernel::LaunchParams& launch, const cl::Image& image);
    void launchSamples(const kernel::LaunchParams& launch);
    void launchAverage(const kernel::LaunchParams& launch, const cl::Image& image);
    void runLaunch(const cl::Image& image);
    void waitForLaunches();
    std::size_t readPausedPoints();

    template <typename... More>
    cl::Kernel& iterationKernel(const Variant& variant, const char* name,
                                const kernel::LaunchParams& launch, std::size_t items,
                                const More&... more);

    [[nodiscard]] int computedRows() const;
    [[nodiscard]] Size pixelGroup() const;
    [[nodiscard]] Size pixelItems() const;
    [[nodiscard]] LaunchBudget budget() const;

    ProgramLibrary& programs_;
    RenderOptions options_;
    SceneTables tables_;
    EdgeList edges_;
    ScratchBuffer status_;
    ScratchBuffer savedOrbits_;
    ScratchBuffer paused_;
    ScratchBuffer counts_;
    ScratchBuffer colors_;
    ScratchBuffer samples_;

    Request request_;
    Variant variant_;
    kernel::FrameParams frame_{};
    Phase phase_ = Phase::Done;
    bool loaded_ = false;
    bool phaseStarted_ = false;
    bool lostPrecision_ = false;
    LaunchPlan plan_;
    static constexpr double slowestPace = 1.0 / 1024;
    double pace_ = 1;  ///< The share of the estimated budget that this device really manages.
    std::vector<cl::Event> launches_;
    double kernelSeconds_ = 0;
};

}  // namespace juliascope
