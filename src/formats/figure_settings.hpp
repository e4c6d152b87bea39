#pragma once

#include "formats/settings.hpp"

namespace juliascope {

/// The rows of the table of settings that are about a scene's figure.
std::vector<Setting> figureSettings();

/// Equipotentials are a layer, so that they cost nothing at any depth.
bool hasEquipotentials(const Style& style);

}  // namespace juliascope
