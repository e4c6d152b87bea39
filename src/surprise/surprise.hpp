#pragma once

#include "surprise/framing.hpp"

namespace juliascope {

using SurpriseNumber = std::uint64_t;

/// The scene that follows from the number, the formula and its parameters alone. It has the size of
/// `base`. Throws InputError for a `.cl` file, whose orbits the host cannot follow.
Candidate findSurprise(SurpriseNumber number, const Scene& base, const ProgressReport& report = {});

/// For a surprise in any formula: `base` with the one that this number takes.
Scene withAnyFormula(SurpriseNumber number, const Scene& base);

}  // namespace juliascope
