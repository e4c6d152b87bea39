#pragma once

#include <optional>
#include <vector>

#include "base/worker.hpp"
#include "compute/program_library.hpp"
#include "render/formulas/formula_table.hpp"

namespace juliascope {

/// One orbit, for showing to people.
struct TracedOrbit {
    std::vector<Complex>
        spots;  ///< Its first points. Those far outside the view are brought nearer.
    std::optional<int> escapeCount;
    int steps = 0;   ///< How far it was followed, if it did not escape.
    int period = 0;  ///< Of the cycle on which it settled; 0 if none was found.
};

/// Keeps up with one changing orbit, on a thread of its own. A power's orbit is exact at any depth.
/// The orbit of a user's file comes from the device.
class OrbitTracer {
public:
    explicit OrbitTracer(Compute compute);

    /// From `start`, or from the critical point if that is empty. Throws what the device threw.
    void trace(const Request& request, const std::optional<Point>& start, int limit);
    void stop();

    [[nodiscard]] bool finished() const { return !wanted_ || worker_.idle(); }
    [[nodiscard]] bool hasNews() const { return wanted_ && worker_.hasNews(); }
    /// The latest to be completed.
    [[nodiscard]] const std::optional<TracedOrbit>& orbit() const { return orbit_; }

private:
    struct Question {
        Point seed;
        View view;
        std::optional<Point> start;
        int limit = 0;  ///< 0 only ends the work on the question before it.
        Formula formula;
        std::shared_ptr<const FormulaCode> code;  ///< Only for a user's file.
        ParameterValues parameters;

        bool operator==(const Question&) const = default;
    };

    struct OnDevice {
        explicit OnDevice(const Compute& compute) : programs(compute.withOwnQueue()) {}

        ProgramLibrary programs;
        FormulaBuffer formula{programs.compute()};
        ScratchBuffer points{programs.compute()};
        ScratchBuffer count{programs.compute()};
    };

    void answer(const Question& question);
    static TracedOrbit traceTyped(const Question& question, const std::function<void()>& between);
    TracedOrbit traceOnDevice(const Question& question);

    std::optional<Question> wanted_;
    std::optional<TracedOrbit> orbit_;

    Compute compute_;
    std::optional<OnDevice> device_;        // The worker's, once it has needed it.
    Worker<Question, TracedOrbit> worker_;  // Last, so that it ends first.
};

}  // namespace juliascope
