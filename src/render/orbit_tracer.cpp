#include "render/orbit_tracer.hpp"

#include <algorithm>
#include <iterator>
#include <span>

#include <fmt/format.h>

#include "dynamics/cycle.hpp"
#include "dynamics/orbit.hpp"
#include "render/formulas/formula_guard.hpp"

namespace juliascope {
namespace {

constexpr std::size_t shownPoints = 300;
constexpr int longestOnHost = 200'000;
constexpr int longestOnDevice = 4096;

std::string orbitProgramKey(const FormulaCode& formula) {
    return fmt::format("orbit {}", formula.hash());
}

Complex nearbySpot(const Scaled& offset, const View& view) {
    const Scaled spot = offset / view.extent();
    return spot.exponent() > 6 ? spot.mantissa() * 64.0 : spot.value();
}

TracedOrbit walkOrbit(const Point& seed, const View& view, const Point& start, int limit,
                      const std::stop_token& stop) {
    const double log2Radius = view.span.log2() - 16;
    const BigComplex center = toBig(view.center, bitsForRadius(log2Radius));
    const CriticalFate fate = criticalFate(seed.value());
    const std::vector<Disc> traps = trapDiscs(fate);
    TracedOrbit orbit;
    for (OrbitWalker walker(seed, start, log2Radius); orbit.steps < std::min(limit, longestOnHost);
         walker.step(), ++orbit.steps) {
        throwIfCancelled(stop);
        if (orbit.spots.size() < shownPoints) {
            orbit.spots.push_back(nearbySpot((walker.exact() - center).scaled(), view));
        } else if (!traps.empty() && traps.front().contains(walker.point().value())) {
            orbit.period = static_cast<int>(fate.cycle.size());
            break;
        }
        if (walker.hasEscaped()) {
            orbit.escapeCount = orbit.steps;
            break;
        }
    }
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

}  // namespace

bool prepareOrbitProgram(ProgramLibrary& programs, const FormulaCode& formula, Seconds patience) {
    const auto source = [&] {
        KernelSource program;
        program.define("HAS_DOUBLE", static_cast<int>(programs.compute().device().hasDouble()));
        program.addEmbedded("formula_orbit.cl");
        return program.text() + formula.text;
    };
    return programs.prepare(orbitProgramKey(formula), source, patience);
}

OrbitTracer::OrbitTracer(ProgramLibrary& programs)
    : programs_(programs), points_(programs.compute()), count_(programs.compute()) {}

void OrbitTracer::trace(const Request& request, const std::optional<Point>& start, int limit) {
    const Scene& scene = request.scene;
    const auto formula =
        scene.formula.has(Ability::ExactOrbits) ? nullptr : formulaFor(scene, request.formulaFile);
    wanted_ = {scene.seed, scene.view, start, limit, formula ? formula->hash() : 0};
    if (!finished()) {
        if (formula) {
            traceOnDevice(scene, *formula);
        } else {
            traceOnHost();
        }
    }
}

void OrbitTracer::stop() {
    wanted_.reset();
    done_.reset();
    orbit_.reset();
    task_.reset();
}

void OrbitTracer::traceOnHost() {
    // Stale work gets a moment to finish, or nothing would show while the question keeps changing.
    if (!task_ || (running_ != wanted_ && runningFor_.seconds() > 0.2 && !task_->ready())) {
        running_ = *wanted_;
        runningFor_.lap();
        task_.emplace([asked = running_](const std::stop_token& stop) {
            return walkOrbit(asked.seed, asked.view, asked.start.value_or(Point()), asked.limit,
                             stop);
        });
    }
    if (task_->ready(Seconds(0.001))) {
        orbit_ = task_->take();
        done_ = running_;
        task_.reset();
    }
}

void OrbitTracer::traceOnDevice(const Scene& scene, const FormulaCode& formula) {
    if (!prepareOrbitProgram(programs_, formula, {})) {
        return;
    }
    const Question& asked = *wanted_;
    TracedOrbit orbit{.steps = std::min(asked.limit, longestOnDevice)};
    points_.reserve((longestOnDevice + 1) * sizeof(Complex));
    cl::Kernel& kernel = programs_.kernel(orbitProgramKey(formula), "trace_orbit");
    setArguments(kernel, toWide(asked.seed.value()), toWide(asked.start.value_or(Point()).value()),
                 static_cast<cl_int>(!asked.start), orbit.steps, *points_, *count_);
    const Compute& compute = programs_.compute();
    launchFormula(compute, scene, [&] { return compute.enqueueGrid(kernel, {1, 1}, {1, 1}); });

    const int count = count_.read<cl_int>(1).front();
    const std::size_t length = (count < 0 ? orbit.steps : count) + 1;
    std::vector<Complex> points;
    if (programs_.compute().device().hasDouble()) {
        points = points_.read<Complex>(length);
    } else {
        std::ranges::copy(points_.read<std::complex<float>>(length), std::back_inserter(points));
    }
    orbit.escapeCount = count < 0 ? std::nullopt : std::optional(count);
    orbit.period = count < 0 ? periodAtEnd(points) : 0;
    for (const Complex point : std::span(points).first(std::min(length, shownPoints))) {
        if (std::isfinite(std::abs(point))) {
            orbit.spots.push_back(
                nearbySpot(Scaled(point - asked.view.center.value()), asked.view));
        }
    }
    orbit_ = std::move(orbit);
    done_ = wanted_;
}

}  // namespace juliascope
