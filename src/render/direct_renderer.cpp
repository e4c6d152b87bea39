#include "render/direct_renderer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "compute/device_speed.hpp"

namespace juliascope {
namespace {

constexpr KernelName<kernel::FrameParams, kernel::ColorParams, cl::Buffer, cl_int, cl::Buffer,
                     cl_int, cl_int, cl::Buffer, cl::Buffer, cl::Buffer, cl::Memory>
    drawPixels{"draw_pixels"};
constexpr KernelName<kernel::FrameParams, kernel::ColorParams, cl::Buffer, cl_int, cl::Buffer,
                     cl::Buffer, cl_int, cl_int, cl_int, cl_int, cl::Buffer, cl::Buffer, cl::Memory>
    drawEdges{"draw_edges"};

/// The most work items that share the subsamples of one pixel.
constexpr int mostSharers = 16;

/// A frame is cut into several launches only if it could take longer than this with no escapes.
constexpr double longestLaunchSeconds = 0.25;

/// The colouring of a plain style is compiled in.
int compiledColoring(const Style& style) {
    return style.isPlain() ? static_cast<int>(style.visibleLayers().front()->coloring) : -1;
}

}  // namespace

DirectRenderer::DirectRenderer(ProgramLibrary& programs, RenderOptions options)
    : programs_(programs),
      options_(std::move(options)),
      tables_(programs.compute()),
      style_(programs.compute()),
      levels_(programs.compute()),
      edges_(programs, options_.edgeThreshold) {}

bool DirectRenderer::canDraw(const Request& request, Precision precision) {
    const Scene& scene = request.scene;
    return !scene.formula.isUsersFile() && !isDeep(scene, precision);
}

bool DirectRenderer::prepare(const Request& request, Target::Kind kind, Seconds patience,
                             Precision enough) {
    request_ = request;
    variant_ = options_.variantFor(request, programs_.compute().device(), enough);
    kind_ = kind;
    return prepareProgram(Sequel::None, patience) &&
           measureSpeed(programs_, variant_.precision, patience) &&
           tables_.prepare(request, variant_, {});
}

bool DirectRenderer::prepareEdges(Seconds patience) {
    return prepareProgram(Sequel::Edges, patience) && edges_.prepare(patience);
}

/// The first picture should not wait for the larger program.
bool DirectRenderer::prepareProgram(Sequel sequel, Seconds patience) {
    const auto source = [&] {
        KernelSource start;
        defineShading(start, kind_, request_.scene.style);
        start.define("COLORING", compiledColoring(request_.scene.style));
        start.define("NOTES_LEVELS", static_cast<int>(sequel == Sequel::Edges));
        return variant_.source(sequel == Sequel::Edges ? "draw_edges.cl" : "draw.cl", start);
    };
    return programs_.prepare(programKey(sequel), source, patience);
}

std::string DirectRenderer::programKey(Sequel sequel) const {
    return fmt::format("draw {} {} {} {}", variant_.key(), static_cast<int>(kind_),
                       compiledColoring(request_.scene.style), static_cast<int>(sequel));
}

double DirectRenderer::secondsFor(const Request& request, double meanSteps,
                                  Precision enough) const {
    constexpr double stepsToShade = 32;
    const Compute& compute = programs_.compute();
    return Grid::of(request).slots() * (meanSteps + stepsToShade) /
           stepsPerSecond(compute, options_.variantFor(request, compute.device(), enough));
}

std::vector<cl::Event> DirectRenderer::enqueue(int limit, const Colors& colors,
                                               const Target& target, Sequel sequel) {
    const Compute& compute = programs_.compute();
    Grid grid = Grid::of(request_);
    grid.mirror = grid.mirror && !options_.textbook;
    const kernel::FrameParams frame = tables_.load(request_, grid, limit);
    const StyleArguments style = style_.load(colors, variant_.measures, !options_.textbook);
    arguments_ = {grid, frame, style};
    if (sequel == Sequel::Edges) {
        levels_.reserve(grid.slots() * sizeof(cl_int));
    }

    // A GPU runs 32 work items in step, and those of an 8x4 patch have similar orbits.
    const Size group = compute.device().isCpu ? Size{16, 1} : Size{8, 16};
    const Size item = variant_.itemSize();
    const Size items{divideUp(grid.tile.size.width, item.width),
                     roundUp(divideUp(grid.rows(), item.height), group.height)};
    const double affordable = pointsAtOnce() / (grid.tile.size.width * item.height);
    const int atOnce =
        roundUp(static_cast<int>(std::clamp<double>(affordable, 1, items.height)), group.height);
    std::vector<cl::Event> launches;
    for (int first = 0; first < items.height; first += atOnce) {
        const int rows = std::min(atOnce, items.height - first);
        launches.push_back(compute.enqueueGrid(
            programs_.bind(programKey(sequel), drawPixels, frame, style.colors, style.layers,
                           style.layerCount, style.palettes, first, rows, tables_.discs(),
                           tables_.formula(), *levels_, target.memory),
            {items.width, rows}, group));
    }
    return launches;
}

void DirectRenderer::enqueueEdges(int side, const Target& target) {
    auto [grid, frame, style] = arguments_;
    frame.subsamples = {static_cast<float>(side), static_cast<float>(side)};
    edges_.clear(grid);
    edges_.mark(*levels_, grid, grid.rows());
    const PixelList edges = edges_.take(grid);
    const int atOnce =
        static_cast<int>(std::clamp<double>(pointsAtOnce() / (side * side), 1024, 1 << 30));
    const int sharers = variant_.lanes == 1 ? std::gcd(side * side, mostSharers) : 1;
    for (int first = 0; first < edges.count; first += atOnce) {
        const int count = std::min(atOnce, edges.count - first);
        programs_.compute().enqueueItems(
            programs_.bind(programKey(Sequel::Edges), drawEdges, frame, style.colors, style.layers,
                           style.layerCount, style.palettes, *edges.slots, first, count, side,
                           sharers, tables_.discs(), tables_.formula(), target.memory),
            divideUp(count, variant_.lanes * variant_.packs) * sharers);
    }
}

double DirectRenderer::pointsAtOnce() const {
    return longestLaunchSeconds * stepsPerSecond(programs_.compute(), variant_) /
           std::max(arguments_.frame.limit, 1);
}

}  // namespace juliascope
