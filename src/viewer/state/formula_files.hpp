#pragma once

#include <map>
#include <optional>

#include "render/formulas/formula_code.hpp"

namespace juliascope {

/// A formula file that the user has named.
struct FormulaFile {
    fs::path path;
    std::shared_ptr<const FormulaCode> working;  ///< The latest version that passed its trial.
    std::string error;                           ///< Why the newest did not.
    std::optional<std::string> judged;  ///< The text of the newest, once its trial is over.
    Point judgedAt;                     ///< The seed of that trial.
    bool onTrial = false;
};

/// Every one that the user has named, since undo and keyframes can come back to any. Scenes know
/// them by name alone.
class FormulaFiles {
public:
    /// It takes the place of any other of its name.
    FormulaFile& add(const fs::path& path);

    /// Null if the scene's formula is built in, or is no file that the user has named.
    [[nodiscard]] FormulaFile* fileOf(const Scene& scene);
    [[nodiscard]] const FormulaFile* fileOf(const Scene& scene) const;
    /// Null as well if no version of the file works yet.
    [[nodiscard]] std::shared_ptr<const FormulaCode> workingFor(const Scene& scene) const;
    /// The same, or that of a built-in formula.
    [[nodiscard]] std::shared_ptr<const FormulaCode> codeOf(const Scene& scene) const;
    [[nodiscard]] bool canDraw(const Scene& scene) const;
    /// Why the scene's file does not work as it now is; empty if it does, or may yet.
    [[nodiscard]] std::string errorOf(const Scene& scene) const;

    [[nodiscard]] std::vector<fs::path> paths() const;

    /// For a new device, on which they may not compile.
    void retryWorking();

private:
    std::map<std::string, FormulaFile> files_;
};

}  // namespace juliascope
