#pragma once

#include <span>
#include <string_view>

#include "formats/setting.hpp"
#include "scene/scene.hpp"

namespace juliascope {

using Setting = SettingOf<Scene>;

/// In the order in which they apply: a later one overrides an earlier one. Those of a layer's
/// colours are about the bottom layer.
std::span<const Setting> sceneSettings();

/// Null if there is none of that name.
const Setting* findSetting(std::string_view name);

}  // namespace juliascope
