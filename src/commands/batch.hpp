#pragma once

#include "platform/shutdown_guard.hpp"
#include "render/tiled_picture.hpp"

namespace juliascope {

/// Draws, reporting its progress.
using BatchJob = std::function<void(Renderer&, const ProgressReport&)>;

/// A job with no window.
struct Batch {
    std::string device;  ///< As --device gives it.
    /// The formula files that the job needs. Each must first pass a trial on its scene, if it has
    /// one, and is then archived.
    struct FormulaUse {
        std::shared_ptr<const FormulaCode> code;
        std::optional<Scene> trialScene;
    };
    std::vector<FormulaUse> formulas;
    std::vector<Scene> scenes;  ///< The device must be able to draw them, before any work is done.
    /// If it is known. Its reference orbits are then computed while the device starts.
    std::optional<Request> first;
};

/// For a job that draws these scenes, and has these formula files for them.
Batch batchFor(std::string device, const std::vector<Scene>& scenes, const FormulaCodes& files);

/// Runs a job, with a progress bar, until it ends or is interrupted.
void runBatch(const Batch& batch, const ShutdownGuard& guard, const BatchJob& job);

}  // namespace juliascope
