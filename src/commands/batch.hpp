#pragma once

#include <functional>
#include <string>

#include "base/interrupts.hpp"
#include "render/tiled_picture.hpp"

namespace juliascope {

/// Draws, reporting its progress. Returns false if `lostPrecisionWarning` applies.
using BatchJob = std::function<bool(Renderer&, const ProgressReport&)>;

/// Runs a job with no window, with a progress bar, until it ends or is interrupted.
void runBatch(const std::string& device, const Formula* formulaFile, const Interrupts& interrupts,
              const BatchJob& job);

}  // namespace juliascope
