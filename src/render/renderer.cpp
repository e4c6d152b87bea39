#include "render/renderer.hpp"

#include <utility>

#include "render/formulas/formula_guard.hpp"

namespace juliascope {

Renderer::Renderer(ProgramLibrary& programs, RenderOptions options)
    : programs_(programs),
      options_(options),
      tables_(compute()),
      edges_(programs),
      status_(compute()),
      savedOrbits_(compute()),
      paused_(compute()),
      counts_(compute()),
      colors_(compute()),
      samples_(compute()) {
    status_.assign<kernel::Status>({{}});
}

void Renderer::begin(Request request) {
    waitForLaunches();
    // Nothing is known of the cost of a user's formula, so its first launches are small.
    if (request.scene.formula.isUsersFile() && request.formulaFile != request_.formulaFile) {
        pace_ = slowestPace;
    }
    request_ = std::move(request);
    const Device& device = compute().device();
    variant_ = options_.textbook
                   ? Variant{Iteration::Textbook}
                   : Variant::choose(request_, options_.shape.value_or(shapeFor(device)),
                                     device.hasDouble());
    phase_ = Phase::Pixels;
    plan_ = LaunchPlan({.units = 1});
    loaded_ = phaseStarted_ = lostPrecision_ = false;
}

bool Renderer::ready(Seconds patience) {
    if (phase_ == Phase::Done) {
        return false;
    }
    const Variant variant = phase_ == Phase::Edges ? variant_.supersampling() : variant_;
    const auto build = [&](Seconds wait) {
        return programs_.prepare(
            variant.key(), [&] { return variant.source(); }, wait);
    };
    build({});  // The compiler works while the rest is waited for.
    if (!loaded_) {
        const auto frame = tables_.load(request_, variant_, patience);
        loaded_ = frame.has_value();
        frame_ = frame.value_or(frame_);
    }
    return loaded_ && (phase_ != Phase::Edges || edges_.prepare(patience)) && build(patience);
}

void Renderer::advance(const cl::Image& image, Seconds allowance) {
    const Stopwatch spent;
    if (!std::exchange(phaseStarted_, true)) {
        phase_ == Phase::Pixels ? startPixels() : startEdges();
    }
    while (!plan_.finished()) {
        runLaunch(image);
        if (!plan_.finished() && spent.seconds() >= allowance.count()) {
            return;
        }
    }
    phase_ = phase_ == Phase::Pixels && frame_.keep_colors != 0 ? Phase::Edges : Phase::Done;
    phaseStarted_ = false;
    plan_ = LaunchPlan({.units = phase_ == Phase::Done ? 0 : 1});
}

void Renderer::draw(Request request, const cl::Image& image, const std::function<void()>& between) {
    constexpr Seconds interval(0.05);
    for (begin(std::move(request)); phase_ != Phase::Done;) {
        if (between) {
            between();
        }
        if (ready(interval)) {
            advance(image, interval);
        }
    }
}

std::size_t Renderer::supersampledPixels() const {
    compute().queue().finish();
    const std::size_t listed = frame_.keep_colors != 0 ? edges_.lengthIfKnown().value_or(0) : 0;
    return std::min(frame_.mirror != 0 ? 2 * listed : listed, request_.area().size.area());
}

std::vector<std::int32_t> Renderer::readCounts() const {
    return counts_.read<std::int32_t>(request_.area().size.area());
}

double Renderer::takeKernelSeconds() {
    waitForLaunches();
    return std::exchange(kernelSeconds_, 0);
}

void Renderer::startPixels() {
    const std::size_t bytes = request_.area().size.area() * sizeof(cl_int);
    counts_.reserve(frame_.keep_counts != 0 ? bytes : 0);
    colors_.reserve(frame_.keep_colors != 0 ? bytes : 0);
    const Size items = pixelItems();
    const int groupRows = pixelGroup().height;
    plan_ = LaunchPlan(
        {.units = items.height / groupRows,
         .pointsInUnit = Size{items.width, groupRows}.area() * variant_.itemSize().area(),
         .limit = frame_.limit});
}

void Renderer::startEdges() {
    edges_.enqueue(*colors_, request_.area().size, computedRows(), options_.edgeThreshold);
    plan_ = LaunchPlan({.units = frame_.tile_width * computedRows(),
                        .pointsInUnit = Size{frame_.sample_columns, frame_.sample_rows}.area(),
                        .limit = frame_.limit,
                        .needsRoom = true});
}

void Renderer::runLaunch(const cl::Image& image) {
    const kernel::LaunchParams launch = plan_.next(budget());
    const Stopwatch watch;
    phase_ == Phase::Pixels ? launchPixels(launch, image) : launchSamples(launch);
    const std::size_t pausedPoints = launch.may_pause != 0 ? readPausedPoints() : 0;
    if (phase_ == Phase::Edges && pausedPoints == 0) {
        launchAverage(launch, image);
    }
    plan_.completed(pausedPoints);
    if (plan_.finished()) {
        return;
    }
    waitForLaunches();
    const double lateness = watch.seconds() / LaunchBudget::seconds;
    const double growth = lateness < 0.25 ? 2 : 1.1;
    pace_ = std::clamp(lateness > 2 ? pace_ / lateness : pace_ * growth, slowestPace, 1.0);
    if (phase_ == Phase::Edges) {
        plan_.shorten(edges_.lengthIfKnown().value_or(frame_.tile_width * computedRows()));
    }
}

template <typename... More>
cl::Kernel& Renderer::iterationKernel(const Variant& variant, const char* name,
                                      const kernel::LaunchParams& launch, std::size_t items,
                                      const More&... more) {
    if (launch.may_pause != 0) {
        savedOrbits_.reserve(items * variant.itemSize().area() * kernel::SAVED_BYTES);
        paused_.reserve(items);
    }
    cl::Kernel& kernel = programs_.kernel(variant.key(), name);
    setArguments(kernel, frame_, launch, tables_.palette(), tables_.discs(), tables_.points(),
                 tables_.skips(), *status_, *savedOrbits_, *paused_, more...);
    return kernel;
}

void Renderer::launchPixels(const kernel::LaunchParams& launch, const cl::Image& image) {
    const Size group = pixelGroup();
    kernel::LaunchParams rows = launch;
    rows.first *= group.height;
    rows.count *= group.height;
    const Size items{pixelItems().width, rows.count};
    const cl::Kernel& kernel =
        iterationKernel(variant_, "draw_pixels", rows, items.area(), image, *counts_, *colors_);
    launches_.push_back(launchFormula(compute(), request_.scene,
                                      [&] { return compute().enqueueGrid(kernel, items, group); }));
}

void Renderer::launchSamples(const kernel::LaunchParams& launch) {
    const std::size_t points =
        Size{frame_.sample_columns, frame_.sample_rows}.area() * launch.count;
    const std::size_t items = divideUp(points, variant_.itemSize().area());
    samples_.reserve(points * sizeof(cl_float4));
    const cl::Kernel& kernel = iterationKernel(variant_.supersampling(), "draw_samples", launch,
                                               items, edges_.pixels(), edges_.length(), *samples_);
    launches_.push_back(launchFormula(compute(), request_.scene,
                                      [&] { return compute().enqueueItems(kernel, items); }));
}

void Renderer::launchAverage(const kernel::LaunchParams& launch, const cl::Image& image) {
    cl::Kernel& kernel = programs_.kernel(variant_.supersampling().key(), "average_samples");
    setArguments(kernel, frame_, launch, edges_.pixels(), edges_.length(), *samples_, image);
    launches_.push_back(compute().enqueueItems(kernel, launch.count));
}

std::size_t Renderer::readPausedPoints() {
    const kernel::Status status = status_.read<kernel::Status>(1).front();
    if (status.paused != 0 || status.lost_precision != 0) {
        status_.assign<kernel::Status>({{}});
    }
    lostPrecision_ = lostPrecision_ || status.lost_precision != 0;
    return status.paused * variant_.itemSize().area();
}

void Renderer::waitForLaunches() {
    for (const cl::Event& launch : std::exchange(launches_, {})) {
        try {
            launch.wait();
        } catch (const cl::Error& error) {
            // A kernel's failure shows only at the next call that waits.
            throw cl::Error(error.err(), "a drawing kernel");
        }
        kernelSeconds_ += deviceSeconds(launch);
    }
}

int Renderer::computedRows() const {
    return frame_.mirror != 0 ? divideUp(frame_.tile_height, 2) : frame_.tile_height;
}

Size Renderer::pixelGroup() const {
    // A GPU runs 32 work items in step, and those of an 8x4 patch have similar orbits.
    return compute().device().isCpu ? Size{16, 1} : Size{8, 16};
}

Size Renderer::pixelItems() const {
    const Size item = variant_.itemSize();
    const Size group = pixelGroup();
    return {roundUp(divideUp(frame_.tile_width, item.width * frame_.stride), group.width),
            roundUp(divideUp(computedRows(), item.height * frame_.stride), group.height)};
}

LaunchBudget Renderer::budget() const {
    LaunchBudget budget = LaunchBudget::estimate(compute().device(), variant_);
    budget.steps *= pace_;
    return options_.budget.value_or(budget);
}

}  // namespace juliascope
