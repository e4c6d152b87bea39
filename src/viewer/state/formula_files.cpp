#include "viewer/state/formula_files.hpp"

#include "render/formulas/files/formula_archive.hpp"

namespace juliascope {
namespace {

template <typename Files>
auto* fileIn(Files& files, const Formula& formula) {
    const auto found = files.find(formula);
    return found != files.end() ? &found->second : nullptr;
}

}  // namespace

std::shared_ptr<const FormulaCode> FormulaFile::read() const {
    return archivedAs ? readArchived(*archivedAs) : FormulaCode::read(path);
}

FormulaFile& FormulaFiles::add(const fs::path& path) {
    return files_[path.filename().string()] = {path};
}

void FormulaFiles::addVersion(const std::shared_ptr<const FormulaCode>& code) {
    const Formula formula(code->path.filename().string(), code->version);
    files_[formula] = {.path = archivedFile(formula), .working = code, .archivedAs = formula};
    pinnedFilm_.reset();
}

bool FormulaFiles::find(const Formula& formula) {
    if (!files_.contains(formula) && isArchived(formula)) {
        files_[formula] = {.path = archivedFile(formula), .archivedAs = formula};
    }
    return !formula.isUsersFile() || files_.contains(formula);
}

FormulaFile* FormulaFiles::fileOf(const Scene& scene) {
    return fileIn(files_, scene.formula);
}

const FormulaFile* FormulaFiles::fileOf(const Scene& scene) const {
    return fileIn(files_, scene.formula);
}

FormulaFile* FormulaFiles::namedFileOf(const Scene& scene) {
    return scene.formula.isUsersFile() ? fileIn(files_, scene.formula.name()) : nullptr;
}

const FormulaFile* FormulaFiles::namedFileOf(const Scene& scene) const {
    return scene.formula.isUsersFile() ? fileIn(files_, scene.formula.name()) : nullptr;
}

bool FormulaFiles::hasOtherVersion(const Scene& scene) const {
    const FormulaFile* named = namedFileOf(scene);
    return !scene.formula.version().empty() && named != nullptr && named->working &&
           named->working->version != scene.formula.version();
}

std::shared_ptr<const FormulaCode> FormulaFiles::workingFor(const Scene& scene) const {
    const FormulaFile* file = fileOf(scene);
    return file != nullptr ? file->working : nullptr;
}

DeclaredParameters FormulaFiles::declaredBy(const Scene& scene) const {
    return declaredParameters(scene, workingFor(scene).get());
}

ParameterValues FormulaFiles::parametersOf(const Scene& scene) const {
    const DeclaredParameters declared = declaredBy(scene);
    return declared ? valuesFor(*declared, scene.parameters) : ParameterValues();
}

bool FormulaFiles::canDraw(const Scene& scene) const {
    return !scene.formula.isUsersFile() || workingFor(scene) != nullptr;
}

std::string FormulaFiles::errorOf(const Scene& scene) const {
    const FormulaFile* file = fileOf(scene);
    return file != nullptr ? file->error : "";
}

Scene FormulaFiles::pinned(const Scene& scene) const {
    const auto code = workingFor(scene);
    return code ? code->pin(scene) : scene;
}

SharedFilm FormulaFiles::pinned(const SharedFilm& film) const {
    if (files_.empty()) {
        return film;
    }
    if (!pinnedFilm_ || pinnedFilm_->first != film) {
        Film result = *film;
        for (Keyframe& keyframe : result.keyframes) {
            keyframe.scene = pinned(keyframe.scene);
        }
        pinnedFilm_.emplace(film, std::move(result));
    }
    return pinnedFilm_->second;
}

std::vector<fs::path> FormulaFiles::paths() const {
    std::vector<fs::path> all;
    for (const auto& [formula, file] : files_) {
        if (formula.version().empty()) {
            all.push_back(file.path);
        }
    }
    return all;
}

void FormulaFiles::retryWorking() {
    for (auto& [name, file] : files_) {
        if (file.working) {
            file = {.path = file.path, .archivedAs = file.archivedAs};
        }
    }
}

}  // namespace juliascope
