#include "render/renderer.hpp"
#include "base/errors.hpp"
#include "render/sampling/numbers.hpp"
#include "render/scene_limits.hpp"

#include <algorithm>

namespace juliascope {

Renderer::Renderer(ProgramLibrary& programs, const RenderOptions& options)
    : programs_(programs),
      options_(options),
      sampler_(programs, options),
      shader_(programs, options),
      edges_(programs, options) {}

void Renderer::begin(const Request& request, const ProgressReport& report) {
    isPreview_ = false;
    supersampledPixels_ = 0;
    sampler_.begin(request, report);
    survey_ = Survey::isNeeded(request) ? takeSurvey(sampler_, report)
                                        : Survey::unsurveyed(request.scene.iterations.value_or(0));
    survey_.precision = sampler_.variant().precision;
}

void Renderer::beginPreview(const Request& request, const ProgressReport& report) {
    isPreview_ = true;
    supersampledPixels_ = 0;
    sampler_.begin(request, report);
    survey_ = takeSurvey(sampler_, report);
    survey_.limit = survey_.previewLimit;
}

void Renderer::requireKnown(const std::string& whyUnknown) const {
    if (!whyUnknown.empty() && !isPreview_) {
        throw InputError("this view cannot be drawn right: " + whyUnknown);
    }
}

void Renderer::drawTile(const Rect& tile, const Target& target, const ProgressReport& report) {
    const Scene& scene = sampler_.request().scene;
    const double pixelShare = scene.samples > 1 ? 0.25 : 1;
    shader_.prepare(target.kind, scene.style, {});
    Samples samples = sampleTile(tile, partOf(report, 0, pixelShare));

    const ProgressReport rest = partOf(report, pixelShare, 1);
    waitUntil([&](Seconds patience) { return shader_.prepare(target.kind, scene.style, patience); },
              rest);
    const Colors colors = Colors::of(scene, survey_.fit, sampler_.request().log2Span());
    shader_.shadePixels(
        samples, colors, target,
        scene.samples > 1 ? SampleShader::Finish::Smoothed : SampleShader::Finish::Dithered);
    if (scene.samples > 1) {
        smoothEdges(samples, colors, target, rest);
    }
}

std::string Renderer::measureTile(const Rect& tile, const ProgressReport& report) {
    return readQuantity(compute(), sampleTile(tile, report), sampler_.request().quantity.value());
}

void Renderer::draw(const Request& request, const Target& target, const ProgressReport& report) {
    begin(request, report);
    drawTile({0, 0, request.scene.size}, target, report);
}

std::vector<std::int32_t> Renderer::count(Request request) {
    request.quantity = Quantity::Count;
    begin(request);
    return readCounts(compute(), sampleTile({0, 0, request.scene.size}, {}));
}

Samples Renderer::sampleTile(const Rect& tile, const ProgressReport& report) {
    requireKnown(survey_.whyUnknown);
    const Request& request = sampler_.request();
    Samples samples =
        sampler_.sampleGrid(Grid::of(request, request.scene.size, tile), survey_.limit, report);
    requireKnown(samples.whyUnknown);
    return samples;
}

/// A part at a time, so that the subsamples stay within their share of the memory.
void Renderer::smoothEdges(Samples& samples, const Colors& colors, const Target& target,
                           const ProgressReport& report) {
    waitUntil([&](Seconds patience) { return edges_.prepare(patience); }, report);
    const PixelList edges = edges_.find(samples, colors);
    const Size perPixel = Subsamples::gridOf(sampler_.request().scene.samples);
    const std::size_t subsamplesAtOnce =
        std::min<std::size_t>(2UL * sampler_.budget().points,
                              compute().memory().forSubsamples() / samples.measures.bytesEach());
    const int atOnce = std::max(static_cast<int>(subsamplesAtOnce / perPixel.area()), 1);
    for (int first = 0; first < edges.count; first += atOnce) {
        const PixelList part{edges.slots, first, std::min(atOnce, edges.count - first)};
        const auto shareAt = [&](int entry) { return static_cast<double>(entry) / edges.count; };
        sampler_.sampleSubsamples(samples, part, perPixel, survey_.limit,
                                  partOf(report, shareAt(first), shareAt(first + part.count)));
        shader_.shadeSubsamples(samples, colors, target, 0, part.count);
    }
    requireKnown(samples.whyUnknown);
    const std::size_t listed =
        (samples.grid.mirror ? 2 : 1) * static_cast<std::size_t>(edges.count);
    supersampledPixels_ += std::min(listed, samples.grid.tile.size.area());
}

}  // namespace juliascope
