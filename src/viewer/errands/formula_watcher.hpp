#pragma once

#include "base/task.hpp"
#include "export/formula_trial.hpp"
#include "viewer/state/formula_files.hpp"

namespace juliascope {

/// Puts a scene's formula file on trial whenever it, or a file that it includes, has changed. One
/// that has never worked is also tried again at each seed where the scene comes to rest.
class FormulaWatcher {
public:
    /// Has the file read a few times a second, and waits neither for that nor for a trial. True if
    /// there is news.
    bool update(FormulaFiles& files, const Scene& scene, const Device& device);

    [[nodiscard]] bool trying() const { return trial_ || awaitsFirstTrial_; }

private:
    struct Reading {
        fs::path path;
        std::optional<std::string> verdict;  ///< Of a trial that had ended before it began.
        Task<std::shared_ptr<const FormulaCode>> task;
    };

    void read(const FormulaFile& file);
    void judge(FormulaFile& file, Reading reading, const Scene& scene, const Device& device);

    Stopwatch sinceRead_;
    std::optional<Reading> reading_;
    Point seedAtLastRead_;
    bool awaitsFirstTrial_ = false;
    std::shared_ptr<const FormulaCode> onTrial_;
    Point trialSeed_;
    std::optional<FormulaTrial> trial_;
};

}  // namespace juliascope
