#include "compute/device_speed.hpp"

#include <algorithm>

#include "compute/kernel_source.hpp"
#include "compute/scratch_buffer.hpp"

namespace juliascope {

double roundsPerSecond(const std::function<double(int rounds)>& secondsFor) {
    constexpr int mostRounds = 1 << 14;
    constexpr double longEnough = 2e-4;
    constexpr double tooLong = 0.02;
    // The first launch of a kernel is slow for other reasons, and so says nothing.
    secondsFor(1);
    double fastest = 0;
    double before = 0;
    for (int rounds = 4; rounds <= mostRounds; rounds *= 2) {
        const double seconds = secondsFor(rounds);
        const double rate = rounds / seconds;
        fastest = std::max(fastest, rate);
        const bool agree = std::min(rate, before) > 0.8 * fastest;
        if ((agree && seconds > longEnough) || (rounds > 16 && rounds / fastest > tooLong)) {
            break;
        }
        before = rate;
    }
    return fastest;
}

bool measureSpeed(ProgramLibrary& programs, Precision precision, Seconds patience) {
    constexpr KernelName<cl_int, cl_float, cl::Buffer> spin{"spin"};
    constexpr int roundSteps = 16;
    constexpr int itemsForUnit = 1024;
    const Compute& compute = programs.compute();
    if (compute.device().isCpu || compute.speed(precision) > 0) {
        return true;
    }
    const bool inDouble = precision == Precision::Double;
    const std::string key = inDouble ? "speed of double" : "speed of float";
    const auto source = [&] {
        KernelSource program;
        program.define("HAS_DOUBLE", static_cast<int>(inDouble));
        program.define("ROUND_STEPS", roundSteps);
        program.addEmbedded("probes/speed.cl");
        return program.text();
    };
    if (!programs.prepare(key, source, patience)) {
        return false;
    }
    const ScratchBuffer result(compute);
    const int items = itemsForUnit * compute.device().computeUnits;
    const auto secondsFor = [&](int rounds) {
        const Stopwatch host;
        const double onDevice =
            secondsOf(compute.enqueueItems(programs.bind(key, spin, rounds, 0.5F, *result), items));
        return onDevice > 0 ? onDevice : host.seconds();
    };
    const double speed = 2.0 * roundSteps * items * roundsPerSecond(secondsFor);
    // Other threads may have measured it meanwhile.
    compute.speed(precision) = std::max(compute.speed(precision).load(), speed);
    return true;
}

}  // namespace juliascope
