#pragma once

#include "base/clock.hpp"
#include "export/formula_trial.hpp"
#include "viewer/state/formula_files.hpp"

namespace juliascope {

/// Puts a scene's formula file on trial whenever it, or a file that it includes, has changed.
class FormulaWatcher {
public:
    /// Reads the file a few times a second, and never waits for a trial. True if there is news.
    bool update(FormulaFiles& files, const Scene& scene, const Device& device);

    [[nodiscard]] bool trying() const { return trial_.has_value(); }

private:
    bool watch(FormulaFile& file, const Scene& scene, const Device& device);

    Stopwatch sinceRead_;
    std::shared_ptr<const FormulaCode> onTrial_;
    std::optional<FormulaTrial> trial_;
};

}  // namespace juliascope
