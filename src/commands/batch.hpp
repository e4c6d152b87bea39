#pragma once

#include "platform/lifeguard.hpp"
#include "render/tiled_picture.hpp"

namespace juliascope {

/// Draws, reporting its progress. Returns false if `lostPrecisionWarning` applies.
using BatchJob = std::function<bool(Renderer&, const ProgressReport&)>;

/// A job with no window.
struct Batch {
    std::string device;    ///< As --device gives it.
    fs::path formulaFile;  ///< Empty if the job needs none.
    /// If there is one, the formula file must pass a trial on it first.
    std::optional<Scene> trialScene;
};

/// Runs a job, with a progress bar, until it ends or is interrupted.
void runBatch(const Batch& batch, const Lifeguard& lifeguard, const BatchJob& job);

}  // namespace juliascope
