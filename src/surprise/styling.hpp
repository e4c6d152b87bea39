#pragma once

#include "base/dice.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// A built-in one or a generated one.
Palette anyPalette(Dice& dice);

/// Gives the scene one of the styles of assets/surprises.toml, in any palette.
void dress(Scene& scene, Dice& dice);

}  // namespace juliascope
