#pragma once

#include <CLI/CLI.hpp>
#include <map>
#include <optional>
#include <set>
#include <string>

#include "export/movie.hpp"
#include "formats/open.hpp"
#include "formats/outputs/output_kind.hpp"
#include "platform/console.hpp"
#include "platform/output_file.hpp"
#include "render/formulas/files/formula_code.hpp"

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

    /// The same for a file that may be a film, to each of whose keyframes the flags apply. A scene
    /// of a formula file gets the version that draws it, and is refused if there is none.
    [[nodiscard]] Opened open(const std::string& file) const;
    /// The same for the viewer, with `base` in place of the default. A scene that a named formula
    /// file draws as it is now gets no version, and one whose file is missing is not refused.
    [[nodiscard]] Opened openToEdit(const std::string& file, const Scene& base) const;

    /// Every file that `--formula` names.
    [[nodiscard]] const std::vector<fs::path>& formulaPaths() const { return formulaPaths_; }
    /// Their texts, and those of the archived versions that these scenes need.
    [[nodiscard]] FormulaCodes formulaFiles(const std::vector<Scene>& scenes) const;
    [[nodiscard]] bool has(const std::string& name) const { return given_.contains(name); }
    [[nodiscard]] bool hasSize() const;
    [[nodiscard]] bool hasMoreThanSize() const;

private:
    void add(CLI::App& command, const std::string& name, const std::string& help);

    /// Empty if the flag is not given.
    [[nodiscard]] std::string valueOf(const std::string& name) const;
    void apply(Scene& scene, std::string_view name) const;
    [[nodiscard]] Opened start(Scene scene, const std::string& file) const;
    [[nodiscard]] Scene surprise(Scene base) const;
    [[nodiscard]] bool leavesFormulaOpen() const;
    [[nodiscard]] bool namesFractintFile() const;
    /// Drops those that their formulas do not have, and refuses such a flag.
    void fitParameters(Opened& opened, const FormulaCodes& files,
                       std::set<std::string>& warnings) const;
    /// Adds to `warnings` what cannot be drawn as it is asked for.
    void complete(Scene& scene, bool keepsFormula, std::set<std::string>& warnings) const;
    [[nodiscard]] bool hasFileFor(const Formula& formula) const;
    [[nodiscard]] FormulaCodes formulaFiles(Opened& opened) const;

    std::map<std::string, std::string> given_;
    std::vector<fs::path> formulaPaths_;
};

constexpr const char* fileHelp =
    "A scene or a film (.toml), a PNG or a JPEG saved here, a place (.kfr, .f3.toml, .par, .frm, "
    ".xpf) or a palette";

/// The file that a flag names; null if `path` is empty. Refuses to replace another kind of file.
std::unique_ptr<OutputFile> openOutput(std::string_view flag, const std::string& path,
                                       std::string_view extension, OutputKind kind);

/// Puts the flag's name in front of an InputError from `use`.
void namingFlag(std::string_view name, const std::function<void()>& use);

void addDeviceFlag(CLI::App& command, std::string& device);

/// It takes what `--seed` takes. Throws InputError, naming the flag.
Point seedFlag(std::string_view name, const std::string& text);

}  // namespace juliascope
