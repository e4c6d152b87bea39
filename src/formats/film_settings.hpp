#pragma once

#include <span>

#include "formats/setting.hpp"
#include "scene/film.hpp"

namespace juliascope {

/// The keys that a film has besides a scene's,
std::span<const SettingOf<Film>> filmSettings();
/// and those of a keyframe.
std::span<const SettingOf<Keyframe>> keyframeSettings();

}  // namespace juliascope
