#pragma once

#include <vector>

#include "base/clock.hpp"
#include "base/statistics.hpp"

namespace juliascope {

/// The median, in milliseconds, of the seconds that `run` returns. It warms up first, which also
/// lets a GPU's clock rise.
template <typename Run>
double medianMilliseconds(Run run) {
    const double first = run();
    for (const Stopwatch warmUp; first < 0.1 && warmUp.seconds() < 0.1;) {
        run();
    }
    std::vector<double> times;
    for (const Stopwatch total;
         times.size() < 3 || (times.size() < 300 && total.seconds() < 0.7);) {
        times.push_back(run());
    }
    return 1000 * median(times);
}

}  // namespace juliascope
