#include "commands/scene_flags.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "formats/catalog.hpp"
#include "formats/open.hpp"
#include "formats/settings.hpp"

namespace juliascope {
namespace {

constexpr std::array<std::string_view, 3> sizeFlags{"resolution", "width", "height"};

std::string helpFor(const Setting& setting) {
    return fmt::format("{}: {}", setting.meaning, setting.accepts);
}

template <typename Use>
void namingFlag(std::string_view name, Use use) {
    try {
        use();
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{}: {}", name, error.what()));
    }
}

}  // namespace

void SceneFlags::add(CLI::App& command, const std::string& name, const std::string& help) {
    command
        .add_option_function<std::string>(
            "--" + name, [this, name](const std::string& text) { given_[name] = text; }, help)
        ->type_name("")
        ->group("Scene");
}

void SceneFlags::addTo(CLI::App& command) {
    add(command, "preset",
        fmt::format("A scene to start from: {}", fmt::join(presetNames(), ", ")));
    for (const Setting& setting : sceneSettings()) {
        add(command, std::string(setting.name), helpFor(setting));
    }
}

void SceneFlags::addSizeTo(CLI::App& command) {
    for (const std::string_view name : sizeFlags) {
        add(command, std::string(name), helpFor(*findSetting(name)));
    }
}

bool SceneFlags::hasSize() const {
    return std::ranges::any_of(sizeFlags, [&](auto name) { return has(std::string(name)); });
}

Scene SceneFlags::scene(const std::string& file) const {
    Scene scene = defaultScene();
    if (!file.empty()) {
        const Opened opened = openFile(file);
        std::ranges::for_each(opened.warnings, warn);
        scene = opened.scene;
    }
    if (has("preset")) {
        const Size size = scene.size;
        namingFlag("preset", [&] { scene = presetScene(given_.at("preset")); });
        scene.size = size;
    }
    for (const Setting& setting : sceneSettings()) {
        if (const auto text = given_.find(std::string(setting.name)); text != given_.end()) {
            namingFlag(setting.name, [&] { setting.apply(scene, text->second); });
        }
    }
    return scene;
}

void addDeviceFlag(CLI::App& command, std::string& device) {
    command.add_option("--device", device, "An index from `devices`, or part of a name")
        ->type_name("");
}

void warn(std::string_view message) {
    fmt::print(stderr, "juliascope: {}\n", message);
}

}  // namespace juliascope
