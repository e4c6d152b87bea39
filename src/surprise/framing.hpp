#pragma once

#include "base/dice.hpp"
#include "surprise/appraisal.hpp"

namespace juliascope {

/// A scene that a search has looked at.
struct Candidate {
    Scene scene;
    double score = 0;
    std::optional<Glimpse> glimpse;  ///< Of a wide frame. Empty if it could not be judged.

    static Candidate judged(Scene scene, const ProgressReport& report);
};

/// The glimpse in which a search looks for its next step.
constexpr Size squareGlimpse{36, 36};

/// Turns the view so that its form lies along a wide frame, and zooms it until that fills the
/// frame.
Candidate framed(Scene scene, Dice& dice, const ProgressReport& report);

/// A spot on the set and within that ring, where the orbits are slower than most.
std::optional<Complex> richSpotIn(const Glimpse& glimpse, double inner, double outer, Dice& dice);

/// The slowest spot near `spot`. That is often the eye of a spiral.
Complex eyeNear(PixelTracer& tracer, Complex spot, double reach);

}  // namespace juliascope
