#pragma once

#include <map>
#include <optional>

#include "render/formulas/files/formula_code.hpp"

namespace juliascope {

/// A formula file that the user has named, or an archived version of one.
struct FormulaFile {
    fs::path path;
    std::shared_ptr<const FormulaCode> working;  ///< The latest version that passed its trial.
    std::string error;                           ///< Why the newest did not.
    std::optional<std::string> judged;  ///< The version of the newest, once its trial is over.
    Point judgedAt;                     ///< The seed of that trial.
    bool onTrial = false;
    std::optional<Formula> archivedAs;

    /// Throws InputError.
    [[nodiscard]] std::shared_ptr<const FormulaCode> read() const;
};

/// Every one that the user has named, since undo and keyframes can come back to any. A scene that
/// gives only a name is drawn by the named file as it is now. One that also gives a version is
/// *pinned*, and is drawn by that version whatever has become of the file.
class FormulaFiles {
public:
    /// It takes the place of any other of its name.
    FormulaFile& add(const fs::path& path);
    /// For a version that has passed its trial, so that scenes can be pinned to it.
    void addVersion(const std::shared_ptr<const FormulaCode>& code);
    /// Whether it is built in, has been named, or is in the archive. It then has a file here.
    bool find(const Formula& formula);

    /// Null if the scene's formula is built in, or has no file here.
    [[nodiscard]] FormulaFile* fileOf(const Scene& scene);
    [[nodiscard]] const FormulaFile* fileOf(const Scene& scene) const;
    /// The one that the user has named, even for a scene that is pinned.
    [[nodiscard]] FormulaFile* namedFileOf(const Scene& scene);
    [[nodiscard]] const FormulaFile* namedFileOf(const Scene& scene) const;
    /// Whether the scene is pinned, and the named file works as another version.
    [[nodiscard]] bool hasOtherVersion(const Scene& scene) const;
    /// Null as well if no version of the file works yet.
    [[nodiscard]] std::shared_ptr<const FormulaCode> workingFor(const Scene& scene) const;
    [[nodiscard]] DeclaredParameters declaredBy(const Scene& scene) const;
    /// The value of each of those.
    [[nodiscard]] ParameterValues parametersOf(const Scene& scene) const;
    [[nodiscard]] bool canDraw(const Scene& scene) const;
    /// Why the scene's file does not work as it now is; empty if it does, or may yet.
    [[nodiscard]] std::string errorOf(const Scene& scene) const;

    /// Pinned to the versions that draw them now, which is how they are saved.
    [[nodiscard]] Scene pinned(const Scene& scene) const;
    [[nodiscard]] SharedFilm pinned(const SharedFilm& film) const;

    /// Of the named files.
    [[nodiscard]] std::vector<fs::path> paths() const;
    [[nodiscard]] bool empty() const { return files_.empty(); }

    /// For a new device, on which they may not compile.
    void retryWorking();

private:
    std::map<Formula, FormulaFile> files_;
    /// The latest film to be pinned, and the result. The workspace asks for it in every frame.
    mutable std::optional<std::pair<SharedFilm, SharedFilm>> pinnedFilm_;
};

}  // namespace juliascope
