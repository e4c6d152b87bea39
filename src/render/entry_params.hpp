#pragma once

#include <vector>

#include "kernels/params.h"
#include "render/measures.hpp"

namespace juliascope {

// The host's side of kernels/entries/.

kernel::IndexRules indexParamsOf(const IndexRules& rules, const Scene& scene, int limit);

/// For samples with these measures. A log map ends at `lastCount`.
kernel::EntryMap entryMapOf(const EntryRules& rules, const Measures& measures, int uncountedSteps,
                            int lastCount);
/// What goes with that. It is empty if the index is the entry.
std::vector<int> entryTableOf(const EntryRules& rules, int lastCount);

}  // namespace juliascope
