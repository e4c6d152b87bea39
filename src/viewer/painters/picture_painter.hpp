#pragma once

#include <functional>
#include <optional>

#include "render/direct_renderer.hpp"
#include "render/live/color_glide.hpp"
#include "render/live/refinement.hpp"
#include "viewer/painters/level_canvases.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// Paints a scene that may change at any moment. A cheap frame of a new set is drawn directly. For
/// all else it orders levels from the Refinement, and only shades and places them.
class PicturePainter final : public Painter {
public:
    /// `screenPeriod` is the time between two refreshes of the screen.
    explicit PicturePainter(ProgramLibrary& programs, Seconds screenPeriod = Seconds(1.0 / 60),
                            double memoryShare = MemoryBudget::pictureShare);

    /// Call it in every frame. With `whole`, the scene is drawn in full again and again, to be
    /// timed.
    void show(const Request& request, Complex cursor = {}, bool whole = false);

    /// Lets a new formula be shown before its program is built. See Sampler.
    void useInterpreterFor(const Request& request) { refinement_.useInterpreterFor(request); }

    /// In place of `show`, while the scene cannot be drawn: the last picture stays.
    void hold() {
        if (request_) {
            show(Request(*request_));
        }
    }

    std::vector<Canvas*> due() override;
    void paint() override;
    void dropAliases() override { canvases_.dropAliases(); }
    [[nodiscard]] bool finished() const override;
    [[nodiscard]] bool hasNews() const override;

    /// If `paint` is about to complete a whole frame: the kernels' time that went into it before.
    [[nodiscard]] std::optional<double> wholeFrameDue() const;
    /// Tell it what its painting took on the host, so that it stays within a frame's time.
    void notePaintSeconds(double seconds);

    /// What the latest direct frame spent on more than one sample a pixel.
    struct Smoothing {
        int side = 1;  ///< Of the square of subsamples in an edge.
        bool isTimed = true;
        double seconds = 0;
    };
    /// To time the edges apart, the host must wait for them, which leaves a GPU idle for a while.
    /// So there it does that in one frame of this many, and the comparison sees only those.
    static constexpr unsigned framesPerTiming = 4;
    [[nodiscard]] const Smoothing& smoothing() const { return smoothing_; }

    /// The picture as a whole frame, which can be drawn again elsewhere to be timed.
    struct WholeFrame {
        Size size;
        double earlierKernelSeconds = 0;
        std::function<void(const Target&)> enqueue;
    };
    /// Empty unless the picture is finished or direct. It is good until the next `show`.
    [[nodiscard]] std::optional<WholeFrame> wholeFrame();

    /// It grows whenever the scene needs new samples for another reason than a new seed.
    [[nodiscard]] int sceneNumber() const { return sceneNumber_; }
    [[nodiscard]] bool hasPicture() const { return !stack_.visible().empty(); }
    /// Whether it shows the set that was last asked for, with a sample in each pixel.
    [[nodiscard]] bool showsInFull() const {
        return request_ && stack_.holdsSetOf(*request_) && blur() <= 1;
    }
    /// Its largest pixel, in those of the window; infinite if a part of it has none.
    [[nodiscard]] double blur() const { return stack_.blur(); }
    /// Into a viewport of the request's size.
    void draw(const Quad& quad) const;

    /// Null until the first has come.
    [[nodiscard]] const Survey* survey() const { return surveyed_ ? &surveyed_->survey : nullptr; }
    /// Of the newest level; see Samples.
    [[nodiscard]] std::string whyUnknown() const;
    [[nodiscard]] Refinement::Activity activity() const;
    [[nodiscard]] double progress() const { return refinement_.progress(); }

private:
    using Goal = Refinement::Order::Goal;

    enum class Route {
        Levels,
        Direct,
        Undecided,  ///< It needs a survey, or a program, before it can be direct.
    };

    void receive(Seconds patience);
    void glide();
    void noteChange(const Request& request);
    void chooseSmoothing(const Stopwatch& frameStart);
    void paintDirectly(const Target& target);
    void noteDirectSeconds(double seconds, double guess);
    void timeDirectFrames();
    [[nodiscard]] Route chooseRoute();
    [[nodiscard]] bool surveyApplies() const;
    [[nodiscard]] bool surveyAllowsDirect(bool whole) const;
    [[nodiscard]] bool showsDirectFrame() const;
    void order(Complex cursor);
    [[nodiscard]] Colors colorsFor(const ProgressiveLevel& level) const;
    [[nodiscard]] std::vector<const ProgressiveLevel*> levelsToShade(bool steady) const;
    [[nodiscard]] bool colorsAreSteady() const;

    const Compute& compute_;
    DirectRenderer direct_;
    LevelCanvases canvases_;
    LevelStack stack_;
    ColorGlide glide_;
    SampleBudget budget_;
    Refinement refinement_;

    std::optional<Request> request_;
    int sceneNumber_ = 0;
    Scene numbered_;  // The first that had that number.
    bool seedHasMoved_ = false;
    bool whole_ = false;
    bool canShadeStyle_ = true;
    Route route_ = Route::Levels;
    std::optional<Refinement::Surveyed> surveyed_;
    std::vector<ProgressiveLevel> arrived_;  // While there is no program to shade them.
    std::optional<Refinement::Order> ordered_;
    Stopwatch sinceOrder_;

    Colors colors_;
    Stopwatch sinceGlide_;
    Stopwatch sinceRecoloring_;
    double shadeSeconds_ = 0;
    double directGuess_ = 0;
    /// Direct frames whose kernels may still be running, with the guess for each.
    std::deque<std::pair<std::vector<cl::Event>, double>> directFrames_;
    double slowness_ = 1;  // What a direct frame takes, over the guess for it.
    Smoothing smoothing_;
    unsigned smoothedFrames_ = 0;
    /// Since the start of the latest frame, if the budget decided that one.
    std::optional<Stopwatch> sinceBudgetedFrame_;
    std::vector<const ProgressiveLevel*> due_;
    bool steady_ = false;
};

}  // namespace juliascope
