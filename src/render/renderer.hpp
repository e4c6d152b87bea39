#pragma once

#include <vector>

#include "render/sampling/survey.hpp"
#include "render/shading/edge_finder.hpp"

namespace juliascope {

/// Draws finished pictures, for files and thumbnails: survey, sample, shade, and then sample and
/// shade the edges. The last kernel may still be running when a function returns. A pixel whose
/// count cannot be known is an InputError.
class Renderer {
public:
    explicit Renderer(ProgramLibrary& programs, const RenderOptions& options = {});

    /// Surveys the request if it needs that. All that follows is about this request.
    void begin(const Request& request, const ProgressReport& report = {});
    /// Holds a high limit down to the automatic one, for a picture that must not take long. Such a
    /// picture marks the pixels that are not known.
    void beginPreview(const Request& request, const ProgressReport& report = {});

    /// A tile of the scene's frame, into a target of the tile's size.
    void drawTile(const Rect& tile, const Target& target, const ProgressReport& report = {});
    /// The bytes of the request's quantity for each of its pixels.
    std::string measureTile(const Rect& tile, const ProgressReport& report = {});

    /// `begin`, and the whole frame.
    void draw(const Request& request, const Target& target, const ProgressReport& report = {});
    /// Its escape counts; -1 where there is no escape.
    std::vector<std::int32_t> count(Request request);

    [[nodiscard]] const Compute& compute() const { return programs_.compute(); }
    [[nodiscard]] ProgramLibrary& programs() const { return programs_; }
    [[nodiscard]] const RenderOptions& options() const { return options_; }
    [[nodiscard]] const Survey& survey() const { return survey_; }

    /// How many pixels since `begin` got more samples.
    [[nodiscard]] std::size_t supersampledPixels() const { return supersampledPixels_; }

private:
    void requireKnown(const std::string& whyUnknown) const;
    Samples sampleTile(const Rect& tile, const ProgressReport& report);
    void smoothEdges(Samples& samples, const Colors& colors, const Target& target,
                     const ProgressReport& report);

    ProgramLibrary& programs_;
    RenderOptions options_;
    Sampler sampler_;
    SampleShader shader_;
    EdgeFinder edges_;
    Survey survey_;
    bool isPreview_ = false;
    std::size_t supersampledPixels_ = 0;
};

}  // namespace juliascope
