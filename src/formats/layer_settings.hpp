#pragma once

#include <span>

#include "formats/setting.hpp"
#include "scene/layer.hpp"

namespace juliascope {

using LayerSetting = SettingOf<Layer>;

/// In the order in which they apply.
std::span<const LayerSetting> layerSettings();
/// The first of those: all but how a layer lies on the others. A scene has these too.
std::span<const LayerSetting> colorSettings();

}  // namespace juliascope
