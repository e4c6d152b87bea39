#pragma once

#include "surprise/framing.hpp"

namespace juliascope {

/// What a search tries. All but the last are twins after some rounds of doubling, and so need a
/// scene that `canDouble`.
enum class Shape {
    Branches,  ///< It starts in the filaments,
    Spirals,   ///< in a valley,
    Embedded,  ///< or from a small Julia set about a minibrot.
    Lace,      ///< A part of a set whose seed lies near the edge, at a modest depth.
};

/// The seed that a shape starts from, which decides its texture.
Point firstSeedFor(Shape shape, const Scene& scene, Dice& dice);

/// `whole` has such a seed, and shows all of its set. The search may come to nothing, and then has
/// no score.
Candidate findShape(Shape shape, const Scene& whole, Dice& dice, const ProgressReport& report);

}  // namespace juliascope
