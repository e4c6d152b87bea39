#pragma once

#include <deque>
#include <map>

#include "base/recycler.hpp"
#include "display/quad.hpp"
#include "render/live/plate_stack.hpp"
#include "render/shading/colorist.hpp"

namespace juliascope {

/// Gives each visible plate of a stack a canvas, keeps that in the right colours, and draws it in
/// its place.
class PlateCanvases {
public:
    explicit PlateCanvases(ProgramLibrary& programs)
        : compute_(programs.compute()), colorist_(programs) {}

    /// Whether plates can be shaded in that style yet.
    bool prepare(const Style& style) {
        return colorist_.prepare(compute_.pictureKind(), style, {});
    }

    /// The plate's canvas. It is kept until `keepOnly` finds the plate gone.
    Canvas& canvasOf(const Plate& plate);
    void keepOnly(const PlateStack& stack);
    void dropAliases();

    /// Whether `shade` has something to do. What would take long waits until the colours are
    /// `steady`.
    [[nodiscard]] bool needsShading(const Plate& plate, const Colors& colors, bool steady) const;
    /// A frame's share of that.
    void shade(const Plate& plate, const Colors& colors, bool steady);

    void draw(const PlateStack& stack, Size window, const Quad& quad) const;

private:
    struct Print {
        std::shared_ptr<Canvas> canvas;
        std::shared_ptr<const Samples> samples;  ///< What the canvas shows, in these colours:
        std::optional<Colors> colors;
        Colorist::Finish finish = Colorist::Finish::Bare;
        int smoothedPixels = 0;  ///< Of the edges.
    };

    [[nodiscard]] Colorist::Finish finishFor(const Plate& plate, const Colors& colors,
                                             bool steady) const;
    [[nodiscard]] bool isStale(const Print& print, const Plate& plate, const Colors& colors,
                               bool steady) const;
    /// How many of the plate's edge pixels can be shaded in this frame.
    [[nodiscard]] int edgesDue(const Plate& plate, const Colors& colors, int done,
                               bool steady) const;

    const Compute& compute_;
    Colorist colorist_;
    Recycler<Canvas> canvases_{6};
    std::map<int, Print> prints_;  // By pass.
    /// Samples must not go back to the other thread while a kernel here reads them.
    std::deque<std::pair<cl::Event, std::shared_ptr<const Samples>>> beingRead_;
};

}  // namespace juliascope
