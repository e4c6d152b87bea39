#include "viewer/errands/formula_watcher.hpp"

#include <tuple>
#include <utility>

namespace juliascope {

bool FormulaWatcher::update(FormulaFiles& files, const Scene& scene, const Device& device) {
    FormulaFile* file = files.fileOf(scene);
    if (file == nullptr) {
        trial_.reset();
        awaitsFirstTrial_ = false;
        return false;
    }
    const auto stateOf = [&] { return std::tuple(file->error, file->working, file->onTrial); };
    const auto before = stateOf();
    try {
        if (reading_ && reading_->task.ready()) {
            judge(*file, *std::exchange(reading_, std::nullopt), scene, device);
        }
        awaitsFirstTrial_ = !trial_ && !file->judged && file->error.empty();
        if (!reading_) {
            read(*file);
        }
    } catch (const std::runtime_error& error) {
        trial_.reset();
        file->judged.reset();
        file->error = error.what();
    }
    file->onTrial = trying();
    return stateOf() != before;
}

void FormulaWatcher::read(const FormulaFile& file) {
    constexpr double secondsBetweenReads = 0.25;
    const auto verdict = trial_ ? trial_->verdict({}) : std::nullopt;
    if (verdict || awaitsFirstTrial_ || sinceRead_.seconds() >= secondsBetweenReads) {
        sinceRead_.lap();
        reading_ = {
            file.path, verdict,
            Task<std::shared_ptr<const FormulaCode>>(
                [path = file.path](const std::stop_token&) { return FormulaCode::read(path); })};
    }
}

void FormulaWatcher::judge(FormulaFile& file, Reading reading, const Scene& scene,
                           const Device& device) {
    if (reading.path != file.path) {
        return;
    }
    const auto formula = reading.task.take();
    const bool seedRests = std::exchange(seedAtLastRead_, scene.seed) == scene.seed;
    if (!file.working && file.judgedAt != scene.seed && seedRests) {
        file.judged.reset();
    }
    if (file.judged == formula->text) {
        trial_.reset();
    } else if (!trial_ || onTrial_->text != formula->text) {
        onTrial_ = formula;
        trialSeed_ = scene.seed;
        trial_.emplace(file.path, scene, device, FormulaTrial::Use::Viewer);
    } else if (reading.verdict) {
        trial_.reset();
        file.judged = formula->text;
        file.judgedAt = trialSeed_;
        file.error = *reading.verdict;
        file.working = file.error.empty() ? formula : file.working;
    }
}

}  // namespace juliascope
