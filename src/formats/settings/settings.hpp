#pragma once

#include "scene/film.hpp"
#include "scene/layer.hpp"

#include <span>
#include <string_view>

#include "formats/settings/setting.hpp"
#include "scene/scene.hpp"

namespace juliascope {

using Setting = SettingOf<Scene>;

/// In the order in which they apply: a later one overrides an earlier one. Those of a layer's
/// colours are about the bottom layer.
std::span<const Setting> sceneSettings();

/// Null if there is none of that name.
const Setting* findSetting(std::string_view name);

using LayerSetting = SettingOf<Layer>;

/// In the order in which they apply.
std::span<const LayerSetting> layerSettings();
/// The first of those: all but how a layer lies on the others. A scene has these too.
std::span<const LayerSetting> colorSettings();

/// The rows of the table of settings that are about a scene's figure.
std::vector<Setting> figureSettings();

/// The rows that are about Fractint's way of colouring.
std::vector<Setting> entrySettings();

/// Equipotentials are a layer, so that they cost nothing at any depth.
bool hasEquipotentials(const Style& style);

/// The keys that a film has besides a scene's,
std::span<const SettingOf<Film>> filmSettings();
/// and those of a keyframe.
std::span<const SettingOf<Keyframe>> keyframeSettings();

}  // namespace juliascope
