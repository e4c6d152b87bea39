#pragma once

#include <CLI/CLI.hpp>
#include <map>
#include <optional>
#include <string>

#include "platform/output_file.hpp"
#include "render/formulas/formula_code.hpp"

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
    /// The same, with `base` in place of the default. Its formula file need not be named again.
    [[nodiscard]] Scene sceneOver(const Scene& base, const std::string& file) const;

    /// The file that `--formula` names; empty if it names none.
    [[nodiscard]] fs::path formulaPath() const;
    /// Its text; null if it names none.
    [[nodiscard]] std::shared_ptr<const FormulaCode> formulaFile() const;
    [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
    [[nodiscard]] bool hasSize() const;
    [[nodiscard]] bool hasMoreThanSize() const;

private:
    void add(CLI::App& command, const std::string& name, const std::string& help);

    /// Empty if the flag is not given.
    [[nodiscard]] std::string valueOf(const std::string& name) const;
    void apply(Scene& scene, std::string_view name) const;
    [[nodiscard]] Scene startingScene(Scene scene, const std::string& file) const;

    std::map<std::string, std::string> given_;
};

constexpr const char* fileHelp =
    "A scene (.toml), a PNG saved here, a place (.kfr, .f3.toml, .par, .xpf) or a palette";

/// The file that an optional flag names; null if `path` is empty.
std::unique_ptr<OutputFile> openOutput(std::string_view flag, const std::string& path,
                                       std::string_view extension);

/// Puts the flag's name in front of an InputError from `use`.
void namingFlag(std::string_view name, const std::function<void()>& use);

void addDeviceFlag(CLI::App& command, std::string& device);

void warn(std::string_view message);

}  // namespace juliascope
