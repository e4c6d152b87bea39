#pragma once

#include <optional>
#include <vector>

#include "base/task.hpp"
#include "compute/program_library.hpp"
#include "compute/scratch_buffer.hpp"
#include "render/request.hpp"

namespace juliascope {

/// One orbit, for showing to people.
struct TracedOrbit {
    std::vector<Complex>
        spots;  ///< Its first points. Those far outside the view are brought nearer.
    std::optional<int> escapeCount;
    int steps = 0;   ///< How far it was followed, if it did not escape.
    int period = 0;  ///< Of the cycle on which it settled; 0 if none was found.
};

/// Whether the program that traces orbits of `formula` is built. Throws CompileError.
bool prepareOrbitProgram(ProgramLibrary& programs, const FormulaCode& formula, Seconds patience);

/// Keeps up with one changing orbit, and never makes its caller wait. That of z² + c is exact at
/// any depth, on another thread; that of a formula comes from the device.
class OrbitTracer {
public:
    explicit OrbitTracer(ProgramLibrary& programs);

    /// From `start`, or from the critical point if that is empty.
    void trace(const Request& request, const std::optional<Point>& start, int limit);
    void stop();

    [[nodiscard]] bool finished() const { return wanted_ == done_; }
    /// The latest to be completed.
    [[nodiscard]] const std::optional<TracedOrbit>& orbit() const { return orbit_; }

private:
    struct Question {
        Point seed;
        View view;
        std::optional<Point> start;
        int limit = 0;
        std::size_t formula = 0;

        bool operator==(const Question&) const = default;
    };

    void traceOnHost();
    void traceOnDevice(const Scene& scene, const FormulaCode& formula);

    ProgramLibrary& programs_;
    ScratchBuffer points_;
    ScratchBuffer count_;
    std::optional<Question> wanted_;
    std::optional<Question> done_;
    std::optional<TracedOrbit> orbit_;
    Question running_;
    Stopwatch runningFor_;
    std::optional<Task<TracedOrbit>> task_;
};

}  // namespace juliascope
