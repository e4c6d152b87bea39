#pragma once

#include <CLI/CLI.hpp>
#include <map>
#include <optional>
#include <string>

#include "scene/scene.hpp"

namespace juliascope {

/// The flags that describe a scene, which every command that draws has.
class SceneFlags {
public:
    void addTo(CLI::App& command);

    /// Only those that give a size.
    void addSizeTo(CLI::App& command);

    /// The scene of `file`, or of the preset, or the default, with the flags applied on top. What a
    /// file could not carry over is reported on stderr.
    [[nodiscard]] Scene scene(const std::string& file = "") const;

    [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
    [[nodiscard]] bool hasSize() const;

private:
    void add(CLI::App& command, const std::string& name, const std::string& help);

    std::map<std::string, std::string> given_;
};

void addDeviceFlag(CLI::App& command, std::string& device);

void warn(std::string_view message);

}  // namespace juliascope
