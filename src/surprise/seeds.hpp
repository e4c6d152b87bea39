#pragma once

#include "base/dice.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// Where outside the set of the parameter plane a seed lies.
enum class Terrain {
    Filaments,  ///< Its Julia set has branches.
    Valley,     ///< Its orbit is slow although the set is not near, and its Julia set has spirals.
};

/// A seed of the scene's formula whose critical orbit ends after nearly `steps`, or the nearest to
/// that which some thousands of tries can find.
Point slowSeed(const Scene& scene, Terrain terrain, int steps, Dice& dice);

}  // namespace juliascope
