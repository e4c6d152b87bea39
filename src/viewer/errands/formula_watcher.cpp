#include "viewer/errands/formula_watcher.hpp"

#include <utility>

namespace juliascope {

bool FormulaWatcher::update(FormulaFiles& files, const Scene& scene, const Device& device) {
    FormulaFile* file = files.fileOf(scene);
    if (file == nullptr) {
        trial_.reset();
        return false;
    }
    try {
        return watch(*file, scene, device);
    } catch (const std::runtime_error& error) {
        trial_.reset();
        file->judged.reset();
        return std::exchange(file->error, error.what()) != error.what();
    }
}

bool FormulaWatcher::watch(FormulaFile& file, const Scene& scene, const Device& device) {
    constexpr double secondsBetweenReads = 0.25;
    const auto verdict = trial_ ? trial_->verdict({}) : std::nullopt;
    const bool untried = !trial_ && !file.judged && file.error.empty();
    if (!verdict && !untried && sinceRead_.seconds() < secondsBetweenReads) {
        return false;
    }
    sinceRead_.lap();
    const auto formula = FormulaCode::read(file.path);
    if (file.judged == formula->text) {
        trial_.reset();
        return false;
    }
    if (!trial_ || onTrial_->text != formula->text) {
        onTrial_ = formula;
        trial_.emplace(file.path, scene, device, FormulaTrial::Use::Viewer);
        return true;
    }
    if (!verdict) {
        return false;
    }
    trial_.reset();
    file.judged = formula->text;
    file.error = *verdict;
    if (verdict->empty()) {
        file.working = formula;
    }
    return true;
}

}  // namespace juliascope
