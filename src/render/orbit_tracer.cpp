#include "render/orbit_tracer.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include <fmt/format.h>

#include "base/progress.hpp"
#include "compute/kernel_source.hpp"
#include "dynamics/cycle.hpp"
#include "dynamics/power_walker.hpp"
#include "formula/formula_orbit.hpp"
#include "render/formulas/files/formula_guard.hpp"

namespace juliascope {
namespace {

constexpr std::size_t shownPoints = 300;
constexpr int longestOnHost = 200'000;
constexpr int longestOnDevice = 4096;

std::string orbitProgramKey(const FormulaCode& formula) {
    return fmt::format("orbit {}", std::hash<std::string>()(formula.text));
}

TracedOrbit walkOrbit(Power power, const Point& seed, const View& view, const Point& start,
                      int limit, const std::function<void()>& between) {
    const double log2Radius = view.span.log2() - 16;
    const BigComplex center = toBig(view.center, bitsForRadius(log2Radius));
    const CriticalFate fate = criticalFate(seed.value(), power);
    const std::vector<Disc> traps = trapDiscs(fate);
    TracedOrbit orbit;
    for (PowerWalker walker(power, seed, start, log2Radius);
         orbit.steps < std::min(limit, longestOnHost); walker.step(), ++orbit.steps) {
        between();
        if (orbit.spots.size() < shownPoints) {
            orbit.spots.push_back(view.nearbySpot((walker.exact() - center).toFloatExp()));
        } else if (!traps.empty() && traps.front().contains(walker.point().value())) {
            orbit.period = static_cast<int>(fate.cycle.size());
            break;
        }
        if (walker.hasEnded()) {
            orbit.escapeCount = orbit.steps;
            break;
        }
    }
    return orbit;
}

/// Doubles can follow an orbit once the view about it has grown to this span.
constexpr double log2RoughSpan = -16;

/// Brent's method for a disc that never grows, as that of the seeds inside a small component.
class ReturnWatch {
public:
    explicit ReturnWatch(const OrbitWalker& walker) { mark(walker, 0); }

    /// The period, once the orbit has come back into its own disc, and until then 0.
    int periodAt(const OrbitWalker& walker, int step) {
        // An orbit that spirals in comes nearly back before it comes quite back.
        constexpr double nearlyBits = 12;
        const double log2Gap = (walker.exact() - landmark_).toFloatExp().log2();
        if (firstReturn_ == 0 && log2Gap < log2Radius_ + nearlyBits) {
            firstReturn_ = step - step_;
        }
        if (log2Gap < log2Radius_ && walker.log2Radius() < log2Radius_ + 0.01) {
            return firstReturn_;
        }
        if (step > 2 * step_) {
            mark(walker, step);
        }
        return 0;
    }

private:
    void mark(const OrbitWalker& walker, int step) {
        landmark_ = walker.exact();
        log2Radius_ = walker.log2Radius();
        step_ = step;
        firstReturn_ = 0;
    }

    BigComplex landmark_;
    double log2Radius_ = 0;
    int step_ = 0;
    int firstReturn_ = 0;
};

/// The steps until then, in full precision. `rough` is left at the point that follows them.
TracedOrbit walkUntilRough(const Family& family, const Point& seed, const View& view,
                           const std::optional<Point>& start, int limit,
                           const std::function<void()>& between, FormulaOrbit<double>& rough) {
    constexpr double finerBits = 16;
    const double log2Radius = view.span.log2() - finerBits;
    const BigComplex center = toBig(view.center, bitsForRadius(log2Radius));
    const auto walker = start ? OrbitWalker::of(family, seed, *start, log2Radius)
                              : OrbitWalker::ofSeed(family, seed, 2 * log2Radius).first;
    TracedOrbit orbit;
    Complex previous;
    ReturnWatch watch(*walker);
    while (orbit.steps < std::min(limit, longestOnHost) && !walker->hasEnded() &&
           orbit.period == 0 && walker->log2Radius() < log2RoughSpan - finerBits &&
           walker->log2Radius() > 8 * log2Radius) {
        between();
        if (orbit.spots.size() + 1 < shownPoints) {
            orbit.spots.push_back(view.nearbySpot((walker->exact() - center).toFloatExp()));
        }
        previous = walker->point().value();
        walker->step();
        orbit.period = watch.periodAt(*walker, ++orbit.steps);
    }
    rough.start(walker->point().value(), seed.value(), previous);
    return orbit;
}

/// The least period with which the orbit's end repeats, or 0.
int periodAtEnd(const std::vector<Complex>& points) {
    for (int period = 1; period < std::ssize(points) / 8; ++period) {
        if (std::abs(points.back() - points[points.size() - 1 - period]) < 1e-5) {
            return period;
        }
    }
    return 0;
}

bool prepareOrbitProgram(ProgramLibrary& programs, const FormulaCode& formula, Seconds patience) {
    const auto source = [&] {
        KernelSource program;
        program.define("HAS_DOUBLE", static_cast<int>(programs.compute().device().hasDouble));
        program.define("LANES", 1);
        program.define("POWER", 2);
        program.define("USES_PREVIOUS", 0);
        program.define("VARIABLES", 0);
        program.addEmbedded("formulas/files/trace_orbit.cl");
        return program.text() + formula.text;
    };
    return programs.prepare(orbitProgramKey(formula), source, patience);
}

}  // namespace

OrbitTracer::OrbitTracer(Compute compute)
    : compute_(std::move(compute)),
      worker_([this](const Question& question) { answer(question); }) {}

void OrbitTracer::trace(const Request& request, const std::optional<Point>& start, int limit) {
    const Scene& scene = request.scene;
    const auto code = scene.formula.isUsersFile() ? request.requireFile() : nullptr;
    const Question question{scene.seed,    scene.view, start,           limit,
                            scene.formula, code,       scene.parameters};
    if (!wanted_) {
        worker_.take();  // It answers a question from before the stop.
    }
    if (wanted_ != question) {
        wanted_ = question;
        worker_.post(question);
    }
    for (TracedOrbit& orbit : worker_.take()) {
        orbit_ = std::move(orbit);
    }
}

void OrbitTracer::stop() {
    if (std::exchange(wanted_, std::nullopt)) {
        worker_.post({});
    }
    orbit_.reset();
}

void OrbitTracer::answer(const Question& question) {
    if (question.limit == 0) {
        return;
    }
    // Stale work gets a moment to finish, or nothing would show while the question keeps changing.
    const auto between = [this, age = Stopwatch()] {
        worker_.yieldIf(
            [&](const Question& next) { return next.limit == 0 || age.seconds() > 0.2; });
    };
    if (question.formula.has(Ability::Power)) {
        return worker_.deliver(walkOrbit(question.formula.power(), question.seed, question.view,
                                         question.start.value_or(Point()), question.limit,
                                         between));
    }
    worker_.deliver(question.code ? traceOnDevice(question) : traceTyped(question, between));
}

TracedOrbit OrbitTracer::traceTyped(const Question& question,
                                    const std::function<void()>& between) {
    const Family family = question.formula.with(question.parameters);
    FormulaOrbit<double> walker(*family.definition, family.parameters);
    TracedOrbit orbit;
    if (question.formula.has(Ability::Deep) && question.view.span.log2() < log2RoughSpan) {
        orbit = walkUntilRough(family, question.seed, question.view, question.start, question.limit,
                               between, walker);
    } else if (question.start) {
        walker.start(question.start->value(), question.seed.value());
    } else {
        walker.startAtCriticalPoint(question.seed.value());
    }
    const int left = question.limit - orbit.steps;
    const auto room = static_cast<int>(shownPoints - orbit.spots.size());
    for (const Complex point : FormulaOrbit(walker).points(std::min(left, room - 1))) {
        orbit.spots.push_back(
            question.view.nearbySpot(FloatExp(point - question.view.center.value())));
    }
    if (orbit.period > 0) {
        return orbit;
    }
    // An orbit may linger beside a cycle that repels, so an escape is ruled out first.
    const int steps = std::min(left, longestOnDevice);
    const OrbitFate strict = FormulaOrbit(walker).follow(steps, 0);
    const OrbitFate fate = strict.kind == OrbitFate::Kind::Escaped ? strict : walker.follow(steps);
    orbit.steps += fate.steps;
    orbit.period = fate.kind == OrbitFate::Kind::Arrived ? 1 : fate.period;
    if (fate.kind == OrbitFate::Kind::Escaped) {
        orbit.escapeCount = orbit.steps;
    } else if (fate.period > 1) {
        // An orbit that spirals in comes back first after several rounds of its cycle.
        const int least = periodAtEnd(walker.points(longestOnDevice));
        orbit.period = least > 0 ? least : fate.period;
    }
    return orbit;
}

TracedOrbit OrbitTracer::traceOnDevice(const Question& question) {
    OnDevice& device = device_ ? *device_ : device_.emplace(compute_);
    ProgramLibrary& programs = device.programs;
    const Compute& compute = programs.compute();
    waitUntil(
        [&](Seconds patience) { return prepareOrbitProgram(programs, *question.code, patience); },
        [&](double) { worker_.yield(); });

    TracedOrbit orbit{.steps = std::min(question.limit, longestOnDevice)};
    device.points.reserve((longestOnDevice + 1) * sizeof(Complex));
    device.formula.load(
        {{.formula = question.formula, .parameters = question.parameters}, question.code});
    constexpr KernelName<kernel::DoublePair, cl::Buffer, kernel::DoublePair, cl_int, cl_int,
                         cl::Buffer, cl::Buffer>
        traceOrbit{"trace_orbit"};
    const cl::Kernel& kernel = programs.bind(
        orbitProgramKey(*question.code), traceOrbit, toDoublePair(question.seed.value()),
        *device.formula, toDoublePair(question.start.value_or(Point()).value()),
        static_cast<cl_int>(!question.start), orbit.steps, *device.points, *device.count);
    launchFormula(compute, question.formula, [&] {
        return compute.enqueueGrid(kernel, {1, 1}, {1, 1});
    });

    const int count = device.count.read<cl_int>(1).front();
    const std::size_t length = (count < 0 ? orbit.steps : count) + 1;
    std::vector<Complex> points;
    if (compute.device().hasDouble) {
        points = device.points.read<Complex>(length);
    } else {
        std::ranges::copy(device.points.read<std::complex<float>>(length),
                          std::back_inserter(points));
    }
    orbit.escapeCount = count < 0 ? std::nullopt : std::optional(count);
    orbit.period = count < 0 ? periodAtEnd(points) : 0;
    for (const Complex point : std::span(points).first(std::min(length, shownPoints))) {
        if (std::isfinite(std::abs(point))) {
            orbit.spots.push_back(
                question.view.nearbySpot(FloatExp(point - question.view.center.value())));
        }
    }
    return orbit;
}

}  // namespace juliascope
