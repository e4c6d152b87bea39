#pragma once

#include <vector>

#include "base/progress.hpp"
#include "formula/power.hpp"
#include "numbers/angle.hpp"

namespace juliascope {

// Far out, a step of an analytic power only multiplies a point's angle. An *external ray* is the
// curve of the points whose orbits leave at the multiples of one angle. These run from far out
// towards the set, for as long as doubles can follow them.

std::vector<Complex> juliaRay(Power power, Complex seed, Angle angle);

/// In at most so many steps of the orbit of 0: a start, and a point for each stage that it comes.
std::vector<Complex> parameterRay(Power power, Angle angle, int steps,
                                  const ProgressReport& report = {});

/// The stages for which a parameter ray stays with one step of the orbit of 0.
constexpr int stagesInStep = 12;
/// Where the point of that step is, at stage `stage` of the whole ray. `angle` is the step's.
Complex rayTarget(Power power, Angle angle, int stage);

/// The steps before an angle's multiples repeat, and their period.
struct AngleOrbit {
    int preperiod = 0;
    int period = 0;  ///< 0 if they have not repeated within `most`.

    static AngleOrbit of(Angle angle, int factor, int most);
};

}  // namespace juliascope
