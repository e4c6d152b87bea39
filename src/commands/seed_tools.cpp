#include "commands/seed_tools.hpp"

#include <fmt/format.h>

#include "commands/scene_flags.hpp"
#include "formats/settings.hpp"
#include "formats/values.hpp"

namespace juliascope {

Point seedFlag(std::string_view name, const std::string& text) {
    Scene scene;
    namingFlag(name, [&] { findSetting("seed")->apply(scene, text); });
    if (const std::string doubt = doubtAbout(text); !doubt.empty()) {
        warn(fmt::format("--{}: {}", name, doubt));
    }
    return scene.seed;
}

}  // namespace juliascope
