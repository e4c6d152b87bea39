#include "render/shading/colorist.hpp"

#include <fmt/format.h>

namespace juliascope {
namespace {

constexpr KernelName<kernel::Layout, kernel::ColorParams, cl::Buffer, cl::Buffer, cl_int, cl_int,
                     cl_int, cl::Memory>
    shadePixelsKernel{"shade_pixels"};
constexpr KernelName<kernel::Layout, kernel::ColorParams, cl::Buffer, cl::Buffer, kernel::PointSet,
                     cl_int, cl::Buffer, cl_int, cl_int, cl::Memory>
    shadeCellsKernel{"shade_cells"};

int startOfValues(const SampleBuffer& samples) {
    return samples.hasValues ? 2 * samples.plane : 0;
}

bool hasEightBits(const Target& target) {
    return target.kind != Target::Kind::Rgba16;
}

}  // namespace

Colorist::Colorist(ProgramLibrary& programs, const RenderOptions& options)
    : programs_(programs),
      lanes_(lanesOf(options.shapeOn(programs.compute().device()))),
      palette_(programs.compute()) {}

bool Colorist::prepare(Target::Kind kind, Seconds patience) {
    const auto source = [&] {
        KernelSource program;
        program.define("LANES", lanes_);
        defineColorings(program);
        defineTarget(program, kind);
        program.addEmbedded("shade_samples.cl");
        return program.text();
    };
    return programs_.prepare(programKey(kind), source, patience);
}

cl::Event Colorist::shadePixels(const Samples& samples, const Colors& colors, const Target& target,
                                Finish finish) {
    const Grid& grid = samples.grid;
    const SampleBuffer& pixels = samples.pixels;
    const cl::Buffer& palette = palette_.load(colors);
    kernel::ColorParams params = colors.params(finish != Finish::Bare && hasEightBits(target));
    params.quiet_slope = palette_.quietSlope();
    const cl::Kernel& kernel =
        programs_.bind(programKey(target.kind), shadePixelsKernel, grid.layout(), params, palette,
                       *pixels.memory, pixels.plane, startOfValues(pixels),
                       static_cast<cl_int>(finish == Finish::Smoothed), target.memory);
    const Compute& compute = programs_.compute();
    return compute.enqueueGrid(kernel, {divideUp(grid.tile.size.width, lanes_), grid.rows()},
                               compute.device().isCpu ? Size{16, 4} : Size{32, 8});
}

cl::Event Colorist::shadeCells(const Samples& samples, const Colors& colors, const Target& target,
                               int first, int count) {
    const Cells& cells = samples.cells.value();
    const cl::Kernel& kernel =
        programs_.bind(programKey(target.kind), shadeCellsKernel, samples.grid.layout(),
                       colors.params(hasEightBits(target)), palette_.load(colors),
                       *cells.samples.memory, cells.pointSet(), startOfValues(cells.samples),
                       *cells.pixels.slots, first, count, target.memory);
    return programs_.compute().enqueueItems(kernel, divideUp(count, lanes_));
}

int Colorist::cellsPerFrame() const {
    const Device& device = programs_.compute().device();
    const int perUnit = device.isCpu && lanes_ > 1 ? 2'500'000 : 400'000;
    return std::min(device.computeUnits, 512) * perUnit;
}

std::string Colorist::programKey(Target::Kind kind) const {
    return fmt::format("shade {} {}", lanes_, static_cast<int>(kind));
}

}  // namespace juliascope
