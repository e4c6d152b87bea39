#pragma once

#include <span>
#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace juliascope {

/// One thing about a scene that can be set from text. A flag, a key of a scene file and a field of
/// the panel all go through the same entry, so they accept the same values.
struct Setting {
    /// The TOML types that a scene file may use for it.
    enum class Type { String, Number, NumberOrString, Boolean };

    std::string_view name;
    Type type;
    std::string_view meaning;
    std::string accepts;  ///< Completes "expected ...".
    bool (*tryApply)(Scene&, std::string_view);
    /// The value as a flag takes it. Null for a setting that is not saved under its own key.
    std::string (*text)(const Scene&) = nullptr;
    /// The version of scene files that brought it. A scene that leaves a later setting at its
    /// default is saved without it, and so still opens in the earlier release.
    int since = 1;
    /// Whether another key already says it, so that it need not be saved.
    bool (*isImplied)(const Scene&) = nullptr;

    /// Throws InputError with what it accepts, leaving the scene as it was.
    void apply(Scene& scene, std::string_view value) const;
};

/// In the order in which they apply: a later one overrides an earlier one.
std::span<const Setting> sceneSettings();

/// Null if there is none of that name.
const Setting* findSetting(std::string_view name);

}  // namespace juliascope
