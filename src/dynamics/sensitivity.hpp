#pragma once

#include "formula/power.hpp"

namespace juliascope {

/// How well the orbits of a seed bear rounding, as far as a view of ordinary size can tell.
struct Sensitivity {
    /// Rounding by e in every step is like moving the start of an orbit by gain × e. It is about 10
    /// for most seeds, and millions for one whose orbits creep through a gate.
    double gain = 1;

    /// The orbit of 0 seems to stay for ever, with no fine detail on its way.
    bool confined = false;
};

/// Takes some microseconds.
Sensitivity sensitivityOf(Complex seed, Power power = {});

/// The gain of an orbit of any length, which is given step by step. Only the errors that come to
/// light count: not those of an orbit that is attracted and stays so.
class GainMeter {
public:
    void step(double log2Slope);
    [[nodiscard]] double gain() const;

private:
    double log2Error_ = 0;
    double log2Slope_ = 0;
    double log2Steepest_ = 0;
    double log2Gain_ = 0;
};

}  // namespace juliascope
