#pragma once

#include <optional>

#include "dynamics/cycle.hpp"

namespace juliascope {

/// Where the orbits of a parabolic or a Siegel seed end up. No disc is mapped into itself there, so
/// `trapDiscs` finds nothing.
///
/// The orbits of a parabolic seed creep towards the cycle, each along the middle of a petal: they
/// all come into one narrow sector of the disc. Those of a Siegel seed circle it for ever, and all
/// pass through the largest disc that fits inside the orbit of 0.
struct NeutralTrap {
    Disc disc;          ///< About a point of the cycle.
    int period = 0;     ///< After which an orbit is back in the same petal, or on the same ring.
    int petals = 0;     ///< About that point; 0 for a Siegel disc.
    Complex direction;  ///< Of the sector, as a unit.
    /// The rounds still to go, were they to end at infinity, at the sector's rim. They grow with
    /// the inverse of the distance, to the power of `petals`.
    double rimRounds = 0;

    /// The orbit of 0 reaches the rim after so many.
    static constexpr int criticalRounds = 128;

    /// Empty unless a cycle is neutral to the six digits that people give. The power is analytic.
    static std::optional<NeutralTrap> of(Complex seed, Power power);
};

}  // namespace juliascope
