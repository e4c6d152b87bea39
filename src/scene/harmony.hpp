#pragma once

#include "scene/palette.hpp"

namespace juliascope {

/// How the hues of a generated palette lie on the colour wheel.
enum class Harmony { Monochrome, Analogous, Complementary, Split, Triad };
constexpr std::array<std::string_view, 5> harmonyNames{"monochrome", "analogous", "complementary",
                                                       "split", "triad"};

/// It follows from its name alone, which is like "triad-42". About one in four has a light ground.
Palette generatedPalette(Harmony harmony, unsigned number);

/// Empty if that is no such name.
std::optional<Palette> generatedPalette(std::string_view name);

}  // namespace juliascope
