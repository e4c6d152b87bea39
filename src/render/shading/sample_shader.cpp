#include "render/shading/sample_shader.hpp"

#include <fmt/format.h>

namespace juliascope {
namespace {

constexpr KernelName<kernel::Layout, kernel::ColorParams, cl::Buffer, cl_int, cl::Buffer,
                     cl::Buffer, cl_int, cl_int, cl::Memory>
    shadePixelsKernel{"shade_pixels"};
constexpr KernelName<kernel::Layout, kernel::ColorParams, cl::Buffer, cl_int, cl::Buffer,
                     cl::Buffer, kernel::PointSet, cl::Buffer, cl_int, cl_int, cl::Memory>
    shadeSubsamplesKernel{"shade_subsamples"};

Colors colorsFor(const Samples& samples, Colors colors) {
    colors.marksUnknown = !samples.whyUnknown.empty();
    return colors;
}

bool hasEightBits(const Target& target) {
    return target.kind != Target::Kind::Rgba16;
}

}  // namespace

SampleShader::SampleShader(ProgramLibrary& programs, const RenderOptions& options)
    : programs_(programs),
      lanes_(lanesOf(options.shapeOn(programs.compute().device()))),
      tables_(programs.compute()) {}

bool SampleShader::prepare(Target::Kind kind, const Style& style, Seconds patience) {
    const auto source = [&] {
        KernelSource program;
        program.define("LANES", lanes_);
        defineShading(program, kind, style);
        program.addEmbedded("shading/shade_samples.cl");
        return program.text();
    };
    return programs_.prepare(programKey(kind, style), source, patience);
}

cl::Event SampleShader::shadePixels(const Samples& samples, const Colors& colors,
                                    const Target& target, Finish finish) {
    const Grid& grid = samples.grid;
    const SampleBuffer& pixels = samples.pixels;
    const StyleArguments style = tables_.load(colorsFor(samples, colors), samples.measures,
                                              finish != Finish::Bare && hasEightBits(target));
    const cl::Kernel& kernel = programs_.bind(
        programKey(target.kind, colors.style), shadePixelsKernel, grid.layout(), style.colors,
        style.layers, style.layerCount, style.palettes, *pixels.memory, pixels.count,
        static_cast<cl_int>(finish == Finish::Smoothed), target.memory);
    const Compute& compute = programs_.compute();
    return compute.enqueueGrid(kernel, {divideUp(grid.tile.size.width, lanes_), grid.rows()},
                               compute.device().isCpu ? Size{16, 4} : Size{32, 8});
}

cl::Event SampleShader::shadeSubsamples(const Samples& samples, const Colors& colors,
                                        const Target& target, int first, int count) {
    const Subsamples& subsamples = samples.subsamples.value();
    const StyleArguments style =
        tables_.load(colorsFor(samples, colors), samples.measures, hasEightBits(target));
    const cl::Kernel& kernel = programs_.bind(
        programKey(target.kind, colors.style), shadeSubsamplesKernel, samples.grid.layout(),
        style.colors, style.layers, style.layerCount, style.palettes, *subsamples.samples.memory,
        subsamples.pointSet(), *subsamples.pixels.slots, first, count, target.memory);
    return programs_.compute().enqueueItems(kernel, divideUp(count, lanes_));
}

int SampleShader::subsamplesPerFrame(const Style& style) const {
    const Device& device = programs_.compute().device();
    const int perUnit = device.isCpu && lanes_ > 1 ? 2'500'000 : 400'000;
    // Blending, and coming back to linear light, cost about as much as two layers.
    const int cost = style.isPlain() ? 1 : static_cast<int>(style.visibleLayers().size()) + 2;
    return std::min(device.computeUnits, 512) * perUnit / cost;
}

std::string SampleShader::programKey(Target::Kind kind, const Style& style) const {
    return fmt::format("shade {} {} {}", lanes_, static_cast<int>(kind), style.isPlain());
}

}  // namespace juliascope
