#pragma once

#include "base/progress.hpp"
#include "commands/json.hpp"
#include "commands/progress_bar.hpp"
#include "numbers/point.hpp"

namespace juliascope {

// What `find` and `describe` share.

constexpr int multiplierDigits = 12;

/// It takes what `--seed` takes. Throws InputError, naming the flag.
Point seedFlag(std::string_view name, const std::string& text);

/// Runs `work` under a progress bar. It leaves nothing to tidy up, so a signal simply ends it.
template <typename Work>
auto withProgress(Work work) {
    ProgressBar bar;
    return work([&](double share) { bar.show(share); });
}

}  // namespace juliascope
