#pragma once

#include "compute/program_library.hpp"
#include "render/render_options.hpp"
#include "render/scene_tables.hpp"
#include "render/shading/edge_list.hpp"
#include "render/shading/style_tables.hpp"

namespace juliascope {

/// Draws a cheap frame with one kernel that iterates, shades and writes, and keeps nothing. Its
/// orbits cannot pause. A second kernel of the same kind can give the edges more samples.
class DirectRenderer {
public:
    /// What follows the one sample of each pixel.
    enum class Sequel { None, Edges };

    explicit DirectRenderer(ProgramLibrary& programs, RenderOptions options = {});

    /// It takes neither deep views nor formulas whose cost is unknown.
    static bool canDraw(const Request& request, Precision precision = Precision::Double);

    /// Whether the program is built, after waiting at most `patience`. The functions below are then
    /// about this request.
    bool prepare(const Request& request, Target::Kind kind, Seconds patience,
                 Precision enough = Precision::Double);

    /// A guess, from the steps that a pixel takes. The device's speed must have been measured, as
    /// it is for a survey.
    [[nodiscard]] double secondsFor(const Request& request, double meanSteps,
                                    Precision enough) const;

    /// Whether the edges of that request can be smoothed yet.
    bool prepareEdges(Seconds patience);

    /// One sample a pixel. `limit` is at most Survey::highestQuickLimit. Returns the launches.
    std::vector<cl::Event> enqueue(int limit, const Colors& colors, const Target& target,
                                   Sequel sequel = Sequel::None);

    /// The sequel to `enqueue`: its edges again, with `side` by `side` subsamples each.
    void enqueueEdges(int side, const Target& target);

private:
    /// What both kernels of a frame are given.
    struct Arguments {
        Grid grid;
        kernel::FrameParams frame{};
        StyleArguments style;
    };

    bool prepareProgram(Sequel sequel, Seconds patience);
    [[nodiscard]] std::string programKey(Sequel sequel) const;
    /// How many points one launch may have.
    [[nodiscard]] double pointsAtOnce() const;

    ProgramLibrary& programs_;
    RenderOptions options_;
    SceneTables tables_;
    StyleTables style_;
    ScratchBuffer levels_;
    EdgeList edges_;
    Request request_;
    Variant variant_;
    Target::Kind kind_ = Target::Kind::Image;
    Arguments arguments_;
};

}  // namespace juliascope
