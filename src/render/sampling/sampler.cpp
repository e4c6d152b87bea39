#include "render/sampling/sampler.hpp"

#include <algorithm>
#include <utility>

#include "compute/device_speed.hpp"
#include "render/formulas/files/formula_guard.hpp"

namespace juliascope {
namespace {

constexpr KernelName<kernel::FrameParams, kernel::PointSet, kernel::LaunchParams, cl::Buffer,
                     cl::Buffer, cl::Buffer, cl::Buffer, cl::Buffer, cl::Buffer, cl::Buffer,
                     cl::Buffer, cl::Buffer, cl::Buffer>
    samplePoints{"sample_points"};

constexpr double slowestPace = 1.0 / 1024;
constexpr double fastestPace = 8;
constexpr int patchPoints = kernel::PATCH_SIDE * kernel::PATCH_SIDE;

std::string samplingKey(const Variant& variant) {
    return "sample " + variant.key();
}

int wordsOfMarks(int points) {
    return divideUp<int>(points, kernel::MARK_RUN);
}

}  // namespace

Sampler::Sampler(ProgramLibrary& programs, RenderOptions options)
    : programs_(programs),
      options_(std::move(options)),
      tables_(compute(), options_.references),
      gather_(programs),
      pixelPool_(compute(), 6, compute().memory().forPixels()),
      subsamplePool_(compute(), 0),
      list_(compute()),
      status_(compute()),
      paused_(compute()),
      saved_(compute()),
      marks_(compute()) {}

void Sampler::begin(const Request& request, const ProgressReport& report) {
    const Device& device = compute().device();
    const bool mayNeedDouble = device.hasDouble && !request.scene.formula.has(Ability::Power);
    const auto measure = [&](Seconds patience) {
        return measureSpeed(programs_, Precision::Float, patience) &&
               (!mayNeedDouble || measureSpeed(programs_, Precision::Double, patience));
    };
    if (mayNeedDouble) {
        waitUntil(measure, report);
    }
    // A formula that is drawn a second time is no passing text.
    const bool isKept = request.scene.formula == request_.scene.formula;
    request_ = request;
    compiled_ = options_.variantFor(request, device, options_.precisionFor(request, compute()));
    whyNotPrecise_ = device.hasDouble ? "" : whyNotInFloat(request.scene);
    variant_ = interpretedIfUnbuilt(compiled_);
    prepareProgram(variant_, {});  // The compiler works while the rest is waited for.
    while (!tables_.prepare(request_, variant_, Seconds(0.02))) {
        report(tables_.share());
    }
    variant_.walks = compiled_.walks = tables_.needsWalking();
    if (const std::string key = samplingKey(variant_); std::exchange(programKey_, key) != key) {
        // Nothing is known of the cost of a user's formula, so its first launches are small.
        pace_ = request.scene.formula.isUsersFile() ? slowestPace : 1;
    }
    waitUntil(
        [&](Seconds patience) { return prepareProgram(variant_, patience) && measure(patience); },
        report);
    if (isKept) {
        buildAhead();
    }
}

void Sampler::useInterpreterFor(Request request) {
    const Device& device = compute().device();
    if (!canInterpret(device)) {
        return;
    }
    request.scene.view = {};
    request.scene.size = {1, 1};
    request.scene.formula = std::string("lambda");  // Any that is no power has the same program.
    Variant variant = Variant::choose(request, options_.shapeOn(device), Precision::Float);
    variant.formula = FormulaProgram::interpreted(request.scene);
    prepareProgram(variant, {});
    measureSpeed(programs_, device.hasDouble ? Precision::Double : Precision::Float, {});
    interprets_ = true;
}

void Sampler::buildAhead() {
    prepareProgram(compiled_, {});
    if (!options_.isLive || compiled_.iteration != Iteration::Formula) {
        return;
    }
    // A zoom should not have to wait where it begins to need reference orbits.
    Request deeper = request_;
    deeper.scene.view =
        deeper.scene.view.zoomed(0, compiled_.precision == Precision::Double ? 16 : 2);
    if (isDeep(deeper.scene, compiled_.precision)) {
        const Variant next = options_.variantFor(deeper, compute().device(),
                                                 options_.precisionFor(deeper, compute()));
        if (next.isDeep()) {
            prepareProgram(next, {});
        }
    }
}

bool Sampler::prepareProgram(const Variant& variant, Seconds patience) {
    return programs_.prepare(
        samplingKey(variant), [&] { return variant.source("sampling/sample_points.cl"); },
        patience);
}

Variant Sampler::interpretedIfUnbuilt(Variant variant) const {
    if (interprets_ && variant.iteration == Iteration::Formula &&
        !programs_.isBuilt(samplingKey(variant))) {
        variant.formula = FormulaProgram::interpreted(request_.scene).value_or(*variant.formula);
    }
    return variant;
}

LaunchBudget Sampler::budget() const {
    return options_.budget.value_or(
        LaunchBudget::estimate(compute(), variant_, pace_ * options_.launchTime));
}

SampleBuffer Sampler::allocate(BufferPool& pool, int count) const {
    return {pool.take(count * variant_.measures.bytesEach()), count};
}

Samples Sampler::allocate(const Grid& grid) {
    return {
        .grid = grid, .measures = variant_.measures, .pixels = allocate(pixelPool_, grid.slots())};
}

Samples Sampler::copyOf(const Samples& samples) {
    Samples copy = samples;
    copy.pixels = allocate(pixelPool_, samples.pixels.count);
    compute().queue().enqueueCopyBuffer(*samples.pixels.memory, *copy.pixels.memory, 0, 0,
                                        samples.pixels.count * samples.measures.bytesEach());
    compute().queue().finish();
    return copy;
}

Samples Sampler::sampleGrid(const Grid& grid, int limit, const ProgressReport& report) {
    Samples samples = allocate(grid);
    const int points = static_cast<int>(grid.patches().area()) * patchPoints;
    run(overPixels(samples, kernel::ALL_PATCHES, {}, points), samples, limit, report);
    return samples;
}

void Sampler::samplePatches(Samples& samples, std::span<const int> corners, int limit,
                            const ProgressReport& report) {
    const int points = static_cast<int>(corners.size()) * patchPoints;
    run(overPixels(samples, kernel::LISTED_PATCHES, corners, points), samples, limit, report);
}

void Sampler::samplePixels(Samples& samples, std::span<const int> slots, int limit,
                           const ProgressReport& report) {
    const auto points = static_cast<int>(slots.size());
    run(overPixels(samples, kernel::LISTED_PIXELS, slots, points), samples, limit, report);
}

void Sampler::sampleSubsamples(Samples& samples, const PixelList& pixels, Size perPixel, int limit,
                               const ProgressReport& report) {
    const int points = pixels.count * static_cast<int>(perPixel.area());
    samples.subsamples.reset();
    const Subsamples subsamples{pixels, perPixel, allocate(subsamplePool_, points)};
    run({subsamples.pointSet(), points, *pixels.slots, *subsamples.samples.memory}, samples, limit,
        report);
    samples.subsamples = subsamples;
}

Sampler::Pass Sampler::overPixels(const Samples& samples, int kind, std::span<const int> list,
                                  int points) {
    if (!list.empty()) {
        list_.assign(std::vector(list.begin(), list.end()));
    }
    return {{.kind = kind,
             .columns = 1,
             .rows = 1,
             .subsample_size = {1, 1},
             .channel_length = samples.pixels.count},
            points,
            *list_,
            *samples.pixels.memory};
}

void Sampler::run(const Pass& pass, Samples& samples, int limit, const ProgressReport& report) {
    kernel::FrameParams frame = tables_.load(request_, samples.grid, limit);
    frame.subsamples = {static_cast<float>(pass.set.columns), static_cast<float>(pass.set.rows)};
    if (!whyNotPrecise_.empty()) {
        samples.whyUnknown = whyNotPrecise_;
        compute().queue().enqueueFillBuffer(pass.samples, cl_int{kernel::UNKNOWN}, 0,
                                            pass.set.channel_length * sizeof(cl_int));
        compute().queue().finish();
        return;
    }
    for (LaunchPlan plan(pass.points, limit); !plan.finished();) {
        report(plan.progress());
        const kernel::LaunchParams next = plan.next(budget());
        const kernel::Status status = launch(pass, frame, next, plan.batch());
        if (status.unknown != 0) {
            samples.whyUnknown = tables_.whyUnknown();
        }
        const bool listIsCurrent = next.resuming != 0 && status.paused == next.count;
        plan.completed(status.paused);
        if (status.paused > 0 && !listIsCurrent) {
            waitUntil([&](Seconds patience) { return gather_.prepare(patience); },
                      partOf(report, plan.progress(), 1));
            gather_.count(*marks_, wordsOfMarks(plan.batch()));
            gather_.list(*paused_);
        }
    }
}

kernel::Status Sampler::launch(const Pass& pass, const kernel::FrameParams& frame,
                               const kernel::LaunchParams& launch, int batch) {
    const auto turn =
        options_.turn ? std::unique_lock(*options_.turn) : std::unique_lock<std::mutex>();
    const Stopwatch watch;
    if (!std::exchange(statusIsClear_, false)) {
        status_.fillWithZeros(sizeof(kernel::Status));
    }
    if (launch.may_pause != 0) {
        const auto room = std::bit_ceil(static_cast<std::size_t>(batch));
        saved_.reserve(room * variant_.savedBytes());
        paused_.reserve(room * sizeof(cl_int));
        marks_.fillWithZeros(wordsOfMarks(batch) * sizeof(cl_uint));
    }
    const cl::Kernel& kernel =
        programs_.bind(programKey_, samplePoints, frame, pass.set, launch, tables_.discs(),
                       tables_.formula(), tables_.points(), tables_.blaEntries(), pass.list,
                       *status_, *paused_, *saved_, *marks_, pass.samples);
    const auto items = divideUp<std::size_t>(launch.count, variant_.itemSize().area());
    cl::Event event;
    launchFormula(compute(), request_.scene.formula,
                  [&] { return event = compute().enqueueItems(kernel, items); });
    const kernel::Status status = status_.read<kernel::Status>(1).front();
    statusIsClear_ = status.paused == 0 && status.unknown == 0;
    // The host's time includes the wait for other queues' kernels, but a CPU may have no other.
    const double onDevice = compute().device().isCpu ? 0 : secondsOf(event);
    adaptPace(Seconds(onDevice > 0 ? onDevice : watch.seconds()));
    return status;
}

void Sampler::adaptPace(Seconds launchTime) {
    const double lateness = launchTime / options_.launchTime;
    const double change = lateness > 1.5 ? 1 / lateness : lateness < 0.4 ? 1.5 : 1;
    // A step of a user's formula may cost far more than the estimate allows for.
    pace_ = std::clamp(pace_ * change, slowestPace,
                       request_.scene.formula.isUsersFile() ? 1 : fastestPace);
}

}  // namespace juliascope
