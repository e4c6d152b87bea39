#include "render/live/refinement.hpp"

#include <algorithm>
#include <cmath>

#include "render/live/patch_order.hpp"

namespace juliascope {
namespace {

/// Short, since the window's own kernels may have to wait for one.
constexpr Seconds liveLaunchTime(0.008);

/// What the first level of a view may take, and the time between the parts of a long pass.
constexpr double stepSeconds = 0.06;
/// An order that has given nothing yet gets this long before a newer one ends it,
constexpr double graceSeconds = 0.15;
/// and its survey longer if the newer is of the same set: the window has other levels to show.
constexpr double surveyGraceSeconds = 1;
constexpr double mostPatience = 8;
/// Edges are smoothed once the view has stood still for this long.
constexpr Seconds stillness(0.06);

/// Above this limit, one slow pixel could hold up the rest for long. Passes that cap it come first.
constexpr int patientLimit = 100'000;
/// What a point costs besides its steps.
constexpr double overheadSteps = 64;

Grid coarseGrid(const Request& request, int stride) {
    const Size window = request.scene.size;
    const int height = divideUp(window.height, stride);
    const auto width = divideUp<std::size_t>(Size{window.width, height}.area(), window.height);
    return Grid::of(request, {static_cast<int>(width), height});
}

/// Twice as wide and high as the view.
Grid backdropGrid(const Request& request, int stride) {
    const Size frame = coarseGrid(request, stride).frame;
    const Size margin{divideUp(frame.width, 2), divideUp(frame.height, 2)};
    return Grid::of(request, frame,
                    {-margin.width,
                     -margin.height,
                     {frame.width + 2 * margin.width, frame.height + 2 * margin.height}});
}

}  // namespace

Refinement::Refinement(const Compute& compute, double memoryShare, Seconds framePeriod)
    : programs_(compute.withOwnQueue(memoryShare)),
      sampler_(programs_, {.launchTime = liveLaunchTime, .isLive = true}),
      edges_(programs_),
      budget_(framePeriod),
      worker_([this](const Order& order) { fulfil(order); }) {}

void Refinement::fulfil(const Order& order) {
    if (order.delay > Seconds()) {
        worker_.yield(order.delay);
    }
    blur_ = order.blur;
    // Otherwise a view that is slower than the grace, and keeps moving, would never show again.
    const bool starved = surveying_ && age_.seconds() > graceSeconds;
    patience_ = starved ? std::min(2 * patience_, mostPatience) : 1;
    age_.lap();
    hasShownSomething_ = surveying_ = false;
    sampler_.begin(order.request, [this](double share) {
        activity_ = Activity::Preparing;
        report(share);
    });
    activity_ = Activity::Refining;
    if (!surveyed_ || !servesPicture(surveyed_->request, order.request)) {
        survey(order);
    }
    if (order.goal == Order::Goal::WholeFrame) {
        timeWholeFrame();
    } else if (order.goal == Order::Goal::Finest) {
        refine(order);
    }
    sampler_.buildAhead();
}

/// A survey that takes long is itself the first picture.
void Refinement::survey(const Order& order) {
    const Stopwatch watch;
    surveyed_.reset();
    surveying_ = true;
    ++pass_;
    const double surveyBlur =
        static_cast<double>(order.request.scene.size.height) / Survey::size.height;
    bool shown = false;
    const Survey found =
        takeSurvey(sampler_, report_, [&](const Survey& sofar, const Samples& samples, bool last) {
            const bool worthShowing = watch.seconds() > stepSeconds / 2 &&
                                      (last ? blur_ > surveyBlur : blur_ == nothingShown);
            if (last || worthShowing) {
                worker_.deliver(Surveyed{order.request, sofar});
            }
            if (worthShowing && order.goal != Order::Goal::WholeFrame) {
                deliver(sampler_.copyOf(samples), ProgressiveLevel::Role::Step);
                shown = true;
            }
        });
    surveying_ = false;
    surveyed_ = {order.request, found};
    if (shown) {
        blur_ = surveyBlur;
        hasShownSomething_ = true;
    }
    if (timedVariant_ != sampler_.variant().key()) {
        secondsPerStep_ = watch.seconds() / (found.meanSteps + overheadSteps) /
                          static_cast<double>(Survey::size.area());
    }
    age_.lap();
}

Samples Refinement::timed(const std::function<Samples()>& pass) {
    const Stopwatch host;
    const KernelTimer timer(programs_.compute());
    Samples samples = pass();
    kernelSeconds_ = programs_.compute().device().isCpu ? host.seconds() : timer.seconds();
    return samples;
}

void Refinement::timeWholeFrame() {
    ++pass_;
    deliver(timed([&] {
                return sampler_.sampleGrid(Grid::of(sampler_.request()), surveyed_->survey.limit,
                                           report_);
            }),
            ProgressiveLevel::Role::Timed);
}

void Refinement::refine(const Order& order) {
    const Request& request = sampler_.request();
    const Survey& found = surveyed_->survey;
    const int quickLimit = found.limit > patientLimit ? found.previewLimit : found.limit;
    const int finest = lastStride();
    const Grid last = coarseGrid(request, finest);
    int stride = std::max(firstStride(), finest);
    if (order.wantsBackdrop) {
        const Grid grid = backdropGrid(request, 4 * stride);
        ++pass_;
        deliver(sampler_.sampleGrid(grid, quickLimit, report_), ProgressiveLevel::Role::Backdrop);
        blur_ = std::min<double>(blur_, 4 * stride);
    }
    constexpr double worthwhileGain = 0.8;
    for (; stride > finest; stride /= 2) {
        if (stride < worthwhileGain * blur_) {
            deliver(samplePass(coarseGrid(request, stride), quickLimit, order.cursor),
                    ProgressiveLevel::Role::Step);
        }
    }
    if (quickLimit != found.limit) {
        deliver(samplePass(last, quickLimit, order.cursor), ProgressiveLevel::Role::Step);
    }
    const Stopwatch watch;
    Samples samples = timed([&] { return samplePass(last, found.limit, order.cursor); });
    if (smoothEdgesInTime(samples, watch.seconds()) < request.scene.samples) {
        deliver(samples, ProgressiveLevel::Role::Step);
        worker_.yield(stillness - Seconds(age_.seconds()));
        activity_ = Activity::SmoothingEdges;
        waitUntil([&](Seconds patience) { return edges_.prepare(patience); }, report_);
        smoothEdges(samples, request.scene.samples, report_);
    }
    deliver(samples, ProgressiveLevel::Role::Last);
}

/// The finest at which a pass is quick, but no coarser than a survey.
int Refinement::firstStride() const {
    const Request& request = sampler_.request();
    int stride = 1;
    while (secondsFor(coarseGrid(request, stride)) > stepSeconds &&
           request.scene.size.height / (2 * stride) >= Survey::size.height / 2) {
        stride *= 2;
    }
    return stride;
}

/// It is 1, unless the device lacks the memory for a new level of the window's size beside the old.
int Refinement::lastStride() const {
    int stride = 1;
    while (!hasRoomFor(2, coarseGrid(sampler_.request(), stride)) && stride < 64) {
        stride *= 2;
    }
    return stride;
}

/// A window's references are seldom long, so levels may have their room too.
bool Refinement::hasRoomFor(std::size_t levels, const Grid& grid) const {
    const std::size_t bytes = grid.slots() * sampler_.variant().measures.bytesEach();
    return bytes <= memory().forPixels() &&
           levels * bytes <= memory().forPixels() + memory().forReferences();
}

double Refinement::secondsFor(const Grid& grid) const {
    return secondsPerStep_ * (surveyed_->survey.meanSteps + overheadSteps) * grid.slots();
}

Samples Refinement::samplePass(const Grid& grid, int limit, Complex cursor) {
    const Stopwatch watch;
    ++pass_;
    Samples samples;
    if (secondsFor(grid) > 1.5 * stepSeconds && blur_ != nothingShown && hasRoomFor(5, grid)) {
        samples = sampler_.allocate(grid);
        sampleOutwards(samples, limit, cursor);
    } else {
        // If it is called off, this is at least what the next guess should start from.
        samples = sampler_.sampleGrid(grid, limit, [&](double share) {
            secondsPerStep_ *= std::max(watch.seconds() / secondsFor(grid), 1.0);
            report(share);
        });
    }
    if (limit <= surveyed_->survey.previewLimit) {
        secondsPerStep_ *= watch.seconds() / secondsFor(grid);
        timedVariant_ = sampler_.variant().key();
    }
    blur_ = static_cast<double>(sampler_.request().scene.size.height) / grid.frame.height;
    hasShownSomething_ = true;
    return samples;
}

void Refinement::sampleOutwards(Samples& samples, int limit, Complex cursor) {
    const PatchOrder order(samples.grid, cursor);
    const std::span corners(order.corners());
    const auto shareAt = [&](std::size_t done) {
        return static_cast<double>(done) / static_cast<double>(corners.size());
    };
    double wanted = static_cast<double>(corners.size()) * stepSeconds / secondsFor(samples.grid);
    for (std::size_t done = 0; done < corners.size();) {
        // A GPU needs many points at once, however long they take.
        const double fewest = programs_.compute().device().computeUnits * 8;
        const std::size_t count =
            std::min(static_cast<std::size_t>(std::max(wanted, fewest)), corners.size() - done);
        const Stopwatch watch;
        sampler_.samplePatches(samples, corners.subspan(done, count), limit,
                               partOf(report_, shareAt(done), shareAt(done + count)));
        wanted = static_cast<double>(count) * std::min(stepSeconds / watch.seconds(), 2.0);
        done += count;
        if (done < corners.size()) {
            deliver(sampler_.copyOf(samples), ProgressiveLevel::Role::Step, order.discWithin(done));
        }
    }
}

/// As far as one frame's time allows, so that a view which keeps moving is smooth too. A newer
/// order does not end this, since the pass has yet to be shown. Gives the samples of an edge.
int Refinement::smoothEdgesInTime(Samples& samples, double passSeconds) {
    const int side = budget_.chooseSide(passSeconds, sampler_.request().scene.samples);
    if (side == 1 || !edges_.prepare({})) {
        return 1;
    }
    const Stopwatch watch;
    smoothEdges(samples, side * side, {});
    budget_.noteEdges(watch.seconds());
    return side * side;
}

void Refinement::smoothEdges(Samples& samples, int mostSubsamples, const ProgressReport& report) {
    const Scene& scene = sampler_.request().scene;
    const PixelList edges = edges_.find(
        samples, Colors::of(scene, surveyed_->survey.fit, sampler_.request().log2Span()));
    const std::size_t bytesPerSubsample = std::max(edges.count, 1) * samples.measures.bytesEach();
    constexpr std::size_t mostBytes = std::size_t{1600} << 20;
    const std::size_t affordable =
        std::min(memory().forSubsamples(), mostBytes) / bytesPerSubsample;
    const auto subsamples = static_cast<int>(std::min<std::size_t>(mostSubsamples, affordable));
    if (subsamples > 1 && edges.count > 0) {
        sampler_.sampleSubsamples(samples, edges, Subsamples::gridOf(subsamples),
                                  surveyed_->survey.limit, report);
    }
}

void Refinement::deliver(const Samples& samples, ProgressiveLevel::Role role,
                         std::optional<Disc> sampled) {
    worker_.deliver(ProgressiveLevel{sampler_.request(), samples.grid, role,
                                     std::make_shared<const Samples>(samples), pass_, sampled,
                                     kernelSeconds_, samples.subsamples.has_value()});
}

void Refinement::report(double share) {
    progress_ = share;
    worker_.yieldIf([&](const Order& next) {
        const bool canWait =
            surveying_ && blur_ != nothingShown && servesSet(sampler_.request(), next.request);
        return hasShownSomething_ ||
               age_.seconds() > (canWait ? patience_ * surveyGraceSeconds : graceSeconds);
    });
}

}  // namespace juliascope
