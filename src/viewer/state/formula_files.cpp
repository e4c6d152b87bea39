#include "viewer/state/formula_files.hpp"

namespace juliascope {

FormulaFile& FormulaFiles::add(const fs::path& path) {
    return files_[path.filename().string()] = {path};
}

FormulaFile* FormulaFiles::fileOf(const Scene& scene) {
    return files_.contains(scene.formula.name()) ? &files_.at(scene.formula.name()) : nullptr;
}

const FormulaFile* FormulaFiles::fileOf(const Scene& scene) const {
    return files_.contains(scene.formula.name()) ? &files_.at(scene.formula.name()) : nullptr;
}

std::shared_ptr<const FormulaCode> FormulaFiles::workingFor(const Scene& scene) const {
    const FormulaFile* file = fileOf(scene);
    return file != nullptr ? file->working : nullptr;
}

std::shared_ptr<const FormulaCode> FormulaFiles::codeOf(const Scene& scene) const {
    return canDraw(scene) ? formulaFor(scene, workingFor(scene)) : nullptr;
}

bool FormulaFiles::canDraw(const Scene& scene) const {
    return !scene.formula.isUsersFile() || workingFor(scene) != nullptr;
}

std::string FormulaFiles::errorOf(const Scene& scene) const {
    const FormulaFile* file = fileOf(scene);
    return file != nullptr ? file->error : "";
}

std::vector<fs::path> FormulaFiles::paths() const {
    std::vector<fs::path> all;
    all.reserve(files_.size());
    for (const auto& [name, file] : files_) {
        all.push_back(file.path);
    }
    return all;
}

void FormulaFiles::retryWorking() {
    for (auto& [name, file] : files_) {
        if (file.working) {
            file = {file.path};
        }
    }
}

}  // namespace juliascope
