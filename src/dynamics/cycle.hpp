#pragma once

#include <optional>
#include <vector>

#include "formula/power.hpp"

namespace juliascope {

constexpr double escapeRadius = 256;

struct Disc {
    Complex center;
    double radius = 0;

    [[nodiscard]] bool contains(Complex z) const { return std::norm(z - center) < radius * radius; }
};

/// What becomes of the orbit of 0, which decides what kind of set the seed has.
struct CriticalFate {
    enum class Kind { Dust, Cycle, Undecided };

    Power power;
    Kind kind = Kind::Undecided;
    int escapeCount = 0;         ///< For dust.
    std::vector<Complex> cycle;  ///< The attracting cycle, from its point nearest 0.
    Complex multiplier;          ///< The derivative once round the cycle.
};

struct Cycle {
    std::vector<Complex> points;
    Complex multiplier{1};
};

/// `points` must not be empty.
Complex nearestTo(Complex z, const std::vector<Complex>& points);

/// By Newton's method from `guess`. Its least period may be a divisor of `period`. If its steps
/// mirror the plane, only the size of its multiplier means anything.
std::optional<Cycle> roughCycleNear(Complex seed, Complex guess, int period, Power power = {});

CriticalFate criticalFate(Complex seed, Power power = {});

/// One disc about each point of the cycle, such that a step maps each into the next, rounding in a
/// float kernel included. An orbit that enters one never escapes. Empty if there are none.
std::vector<Disc> trapDiscs(const CriticalFate& fate, double largestRadius = 0.5);

}  // namespace juliascope
