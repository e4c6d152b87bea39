#include "viewer/painters/picture_painter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace juliascope {
namespace {

/// The most that a direct frame may take, and one that has been asked for whole.
constexpr double directSeconds = 0.045;
constexpr double wholeDirectSeconds = 0.25;
/// Between the surveys of a seed that keeps moving.
constexpr double surveySeconds = 0.1;
/// After a direct frame, the seed has probably not come to rest yet.
constexpr Seconds restAfterDirect(0.06);
constexpr double steadyAfterSeconds = 0.2;
/// The faintest edges do not show in motion, and their time buys the others more samples.
constexpr int movingEdgeThreshold = 2 * RenderOptions::usualEdgeThreshold;
/// Passes of the Refinement count from 1.
constexpr int directPass = 0;

/// On a CPU, smooth edges at 30 frames a second look better than crawling ones at 60.
Seconds framePeriodOn(const Compute& compute, Seconds screenPeriod) {
    return compute.device().isCpu ? std::max(screenPeriod, Seconds(1.0 / 30)) : screenPeriod;
}

}  // namespace

PicturePainter::PicturePainter(ProgramLibrary& programs, Seconds screenPeriod, double memoryShare)
    : compute_(programs.compute()),
      direct_(programs, {.edgeThreshold = movingEdgeThreshold}),
      canvases_(programs),
      stack_(compute_.memory().share(memoryShare).forPixels()),
      budget_(framePeriodOn(compute_, screenPeriod)),
      refinement_(compute_, memoryShare, framePeriodOn(compute_, screenPeriod)) {}

void PicturePainter::show(const Request& request, Complex cursor, bool whole) {
    if (const auto frame = std::exchange(sinceBudgetedFrame_, {})) {
        budget_.noteInterval(frame->seconds());
    }
    const Stopwatch frameStart;
    smoothing_ = {};
    noteChange(request);
    request_ = request;
    whole_ = whole;
    timeDirectFrames();
    receive({});
    glide();
    canShadeStyle_ = !hasPicture() || canvases_.prepare(request.scene.style);
    route_ = chooseRoute();
    if (route_ == Route::Direct) {
        chooseSmoothing(frameStart);
        stack_.clear();
        stack_.add({.request = request,
                    .grid = Grid::of(request),
                    .pass = directPass,
                    .hasSmoothEdges = smoothing_.side > 1});
    }
    stack_.arrange(request);
    order(cursor);
    if (whole && route_ == Route::Levels) {
        // The frame is only there to be timed, so there is nothing better to do than to wait for
        // it.
        receive(Seconds(0.01));
        stack_.arrange(request);
    }
    canvases_.keepOnly(stack_);
}

void PicturePainter::noteChange(const Request& request) {
    seedHasMoved_ = seedHasMoved_ || (request_ && request_->scene.seed != request.scene.seed);
    numbered_.seed = request.scene.seed;
    if (!request_ || !servesPicture({numbered_}, {request.scene})) {
        numbered_ = request.scene;
        ++sceneNumber_;
    }
}

void PicturePainter::receive(Seconds patience) {
    for (Refinement::Delivery& delivery : refinement_.take(patience)) {
        if (auto* surveyed = std::get_if<Refinement::Surveyed>(&delivery)) {
            surveyed_ = std::move(*surveyed);
        } else {
            arrived_.push_back(std::get<ProgressiveLevel>(std::move(delivery)));
        }
    }
    const auto canShade = [&](const ProgressiveLevel& level) {
        return canvases_.prepare(level.request.scene.style);
    };
    if (!std::ranges::all_of(arrived_, canShade)) {
        return;
    }
    for (ProgressiveLevel& level : std::exchange(arrived_, {})) {
        // One of an earlier seed must not come in front of a direct frame of a later one.
        if (!showsDirectFrame() || stack_.holdsSetOf(level.request) ||
            servesSet(level.request, *request_) || route_ == Route::Levels) {
            stack_.add(std::move(level));
        }
    }
}

void PicturePainter::glide() {
    const Scene& scene = request_->scene;
    if (surveyed_) {
        glide_.aimAt(surveyed_->survey.fit, request_->log2Span());
    }
    // Each step shades every level again, which a slow device should not spend all its time on.
    constexpr double restsPerShading = 3;
    if (glide_.hasArrived(scene) || route_ == Route::Direct ||
        sinceGlide_.seconds() > restsPerShading * shadeSeconds_) {
        glide_.advance(std::min(sinceGlide_.lap(), 0.1));
    }
    Colors colors = glide_.colorsOf(scene);
    if (colors != colors_) {
        colors_ = std::move(colors);
        sinceRecoloring_.lap();
    }
}

PicturePainter::Route PicturePainter::chooseRoute() {
    const Request& request = *request_;
    const bool needsFrame = whole_ || !stack_.holdsSetOf(request);
    if (!needsFrame || !DirectRenderer::canDraw(request)) {
        return Route::Levels;
    }
    const bool canWait = whole_ || !hasPicture();
    if (!surveyApplies()) {
        if (canWait) {
            direct_.prepare(request, compute_.pictureKind(),
                            {});  // Its program is built meanwhile.
        }
        return canWait ? Route::Undecided : Route::Levels;
    }
    // A formula that is being typed should not start a build for each of its texts.
    const bool isNewFormula =
        !canWait && stack_.all().back().level.request.scene.formula != request.scene.formula;
    if (!surveyAllowsDirect(whole_) || isNewFormula) {
        return Route::Levels;
    }
    const auto& quick = surveyed_->survey.quick;
    const Precision precision = surveyed_->survey.precision;
    directGuess_ = direct_.secondsFor(request, quick->meanSteps, precision);
    if (directGuess_ * slowness_ > (whole_ ? wholeDirectSeconds : directSeconds)) {
        slowness_ = std::lerp(slowness_, 1.0, 0.01);  // The device may only have been busy.
        return Route::Levels;
    }
    if (direct_.prepare(request, compute_.pictureKind(), {}, precision)) {
        return Route::Direct;
    }
    return canWait ? Route::Undecided : Route::Levels;
}

/// It may be of a seed, and a view, from a moment ago.
bool PicturePainter::surveyApplies() const {
    if (!surveyed_) {
        return false;
    }
    const Scene& then = surveyed_->request.scene;
    const Scene& now = request_->scene;
    return then.formula == now.formula && then.plane == now.plane &&
           then.iterations == now.iterations &&
           std::abs(then.view.circumscribed().span.log2() - now.view.circumscribed().span.log2()) <
               2 &&
           std::abs(then.view.spotOf(now.view.center)) < 2;
}

bool PicturePainter::surveyAllowsDirect(bool whole) const {
    const auto& quick = surveyed_->survey.quick;
    return quick && DirectRenderer::canDraw(*request_, surveyed_->survey.precision) &&
           !(whole && request_->scene.iterations > quick->limit);
}

bool PicturePainter::showsDirectFrame() const {
    return !stack_.all().empty() && stack_.all().back().level.pass == directPass;
}

void PicturePainter::order(Complex cursor) {
    const Request& request = *request_;
    const Goal goal = route_ != Route::Levels ? Goal::Survey
                      : whole_                ? Goal::WholeFrame
                                              : Goal::Finest;
    const bool sameGoal = ordered_ && ordered_->goal == goal;
    const bool sameWork = sameGoal && servesPicture(ordered_->request, request);
    if (sameWork && (goal != Goal::WholeFrame || !refinement_.idle())) {
        return;
    }
    if (sameGoal && goal == Goal::Survey && surveyApplies() &&
        (!refinement_.idle() || sinceOrder_.seconds() < surveySeconds)) {
        return;
    }
    const bool justDrawn = goal == Goal::Finest && showsDirectFrame() &&
                           servesPicture(stack_.all().back().level.request, request);
    ordered_ = {request,       goal,
                stack_.blur(), stack_.needsBackdrop(),
                cursor,        justDrawn ? restAfterDirect : Seconds()};
    refinement_.order(*ordered_);
    sinceOrder_.lap();
}

std::vector<Canvas*> PicturePainter::due() {
    steady_ = colorsAreSteady();
    due_ = levelsToShade(steady_);
    if (route_ == Route::Direct) {
        due_.assign(1, &stack_.all().back().level);
    }
    std::vector<Canvas*> canvases;
    canvases.reserve(due_.size());
    for (const ProgressiveLevel* level : due_) {
        canvases.push_back(&canvases_.canvasOf(*level));
    }
    return canvases;
}

void PicturePainter::paint() {
    if (route_ == Route::Direct) {
        return paintDirectly(canvases_.canvasOf(*due_.front()).alias().target);
    }
    for (const ProgressiveLevel* level : due_) {
        canvases_.shade(*level, colorsFor(*level), steady_);
    }
}

void PicturePainter::chooseSmoothing(const Stopwatch& frameStart) {
    // A scene that stands still should not wait for a program that it may never need.
    const int mostSamples = whole_ || !seedHasMoved_ ? 1 : request_->scene.samples;
    const int side = budget_.chooseSide(directGuess_ * slowness_, mostSamples);
    if (side == 1 || direct_.prepareEdges({})) {
        smoothing_.side = side;
        smoothing_.isTimed =
            side == 1 || compute_.device().isCpu || ++smoothedFrames_ % framesPerTiming == 0;
        sinceBudgetedFrame_ = frameStart;
    }
}

void PicturePainter::paintDirectly(const Target& target) {
    using Sequel = DirectRenderer::Sequel;
    const bool smooths = smoothing_.side > 1;
    auto launches = direct_.enqueue(surveyed_->survey.quick->limit, colors_, target,
                                    smooths ? Sequel::Edges : Sequel::None);
    if (!compute_.device().isCpu) {
        directFrames_.emplace_back(std::move(launches), directGuess_);
    }
    if (!smoothing_.isTimed) {
        direct_.enqueueEdges(smoothing_.side, target);
    } else if (smooths) {
        // Timed apart, since the paths are compared with one sample a pixel.
        compute_.queue().finish();
        const KernelTimer apart(compute_);
        const Stopwatch watch;
        direct_.enqueueEdges(smoothing_.side, target);
        compute_.queue().finish();
        smoothing_.seconds = watch.seconds();
        budget_.noteEdges(smoothing_.seconds);
    }
}

std::optional<PicturePainter::WholeFrame> PicturePainter::wholeFrame() {
    if (!request_ || stack_.all().empty() || (route_ != Route::Direct && !finished())) {
        return std::nullopt;
    }
    const Request& request = *request_;
    if (DirectRenderer::canDraw(request) && surveyApplies() && surveyAllowsDirect(true)) {
        const Survey& found = surveyed_->survey;
        const double guess = direct_.secondsFor(request, found.quick->meanSteps, found.precision);
        if (guess * slowness_ < directSeconds &&
            direct_.prepare(request, compute_.pictureKind(), {}, found.precision)) {
            return WholeFrame{request.scene.size, 0, [this](const Target& target) {
                                  direct_.enqueue(surveyed_->survey.quick->limit, colors_, target);
                              }};
        }
    }
    const ProgressiveLevel& last = stack_.all().back().level;
    if (last.role != ProgressiveLevel::Role::Last || last.grid.tile.size != request.scene.size) {
        return std::nullopt;
    }
    return WholeFrame{request.scene.size, last.kernelSeconds, [this, &last](const Target& target) {
                          canvases_.shadeElsewhere(*last.samples, colorsFor(last), target);
                      }};
}

std::optional<double> PicturePainter::wholeFrameDue() const {
    if (due_.size() == 1 && ((route_ == Route::Direct && smoothing_.isTimed) ||
                             (whole_ && due_.front()->role == ProgressiveLevel::Role::Timed))) {
        return due_.front()->kernelSeconds;
    }
    return std::nullopt;
}

void PicturePainter::notePaintSeconds(double seconds) {
    if (route_ != Route::Direct) {
        shadeSeconds_ = std::min(seconds, 0.03);
    } else if (compute_.device().isCpu) {
        noteDirectSeconds(seconds - smoothing_.seconds, directGuess_);
    }
}

/// A GPU's driver may hand the canvas back before the kernels have run, so only their events tell
/// what they took.
void PicturePainter::timeDirectFrames() {
    for (; !directFrames_.empty() && hasEnded(directFrames_.front().first.back());
         directFrames_.pop_front()) {
        const auto& [launches, guess] = directFrames_.front();
        double seconds = 0;
        for (const cl::Event& launch : launches) {
            seconds += secondsOf(launch);
        }
        noteDirectSeconds(seconds > 0 ? seconds : guess, guess);
    }
}

void PicturePainter::noteDirectSeconds(double seconds, double guess) {
    // One slow frame says little.
    slowness_ = std::lerp(slowness_, seconds / guess, 0.15);
}

/// Samples keep the style that they were made for if they lack what the new one needs, or while its
/// program is built.
Colors PicturePainter::colorsFor(const ProgressiveLevel& level) const {
    // In the new colours, the picture of an earlier formula would pass for that of the new one.
    const bool isStale = level.request.scene.formula != request_->scene.formula;
    return canShadeStyle_ && !isStale && servesStyle(level.request, *request_)
               ? colors_
               : glide_.colorsOf(level.request.scene);
}

std::vector<const ProgressiveLevel*> PicturePainter::levelsToShade(bool steady) const {
    std::vector<const ProgressiveLevel*> levels;
    for (const LevelStack::PlacedLevel* placed : stack_.visible()) {
        const ProgressiveLevel& level = placed->level;
        if (canvases_.needsShading(level, colorsFor(level), steady) &&
            std::ranges::count(levels, &level) == 0) {
            levels.push_back(&level);
        }
    }
    return levels;
}

bool PicturePainter::colorsAreSteady() const {
    return sinceRecoloring_.seconds() > steadyAfterSeconds;
}

bool PicturePainter::finished() const {
    return !request_ ||
           (ordered_->goal == Goal::Finest && refinement_.idle() && arrived_.empty() &&
            canShadeStyle_ && glide_.hasArrived(request_->scene) && levelsToShade(true).empty());
}

bool PicturePainter::hasNews() const {
    return request_ &&
           (route_ == Route::Direct || refinement_.hasNews() ||
            !glide_.hasArrived(request_->scene) || !levelsToShade(colorsAreSteady()).empty());
}

void PicturePainter::draw(const Quad& quad) const {
    canvases_.draw(stack_, request_->scene.size, quad);
}

std::string PicturePainter::whyUnknown() const {
    const bool hasSamples = !stack_.all().empty() && stack_.all().back().level.samples;
    return hasSamples ? stack_.all().back().level.samples->whyUnknown : "";
}

Refinement::Activity PicturePainter::activity() const {
    const bool compiling = route_ == Route::Undecided || !arrived_.empty() || !canShadeStyle_;
    return compiling ? Refinement::Activity::Preparing : refinement_.activity();
}

}  // namespace juliascope
