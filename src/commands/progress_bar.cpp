#include "commands/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "platform/console.hpp"

namespace juliascope {
namespace {

/// With blanks over the rest of the line before it, as not every console has a code for that.
void redrawLine(std::string_view text) {
    static_cast<void>(std::fputs(fmt::format("\r{:<60}\r", text).c_str(), stderr));
}

}  // namespace

ProgressBar::ProgressBar() : onTerminal_(errorsGoToTerminal()) {}

ProgressBar::~ProgressBar() {
    if (drawn_) {
        redrawLine("");
    }
}

void ProgressBar::show(double share) {
    // A long reference orbit has the whole bar to itself, and the picture then starts afresh.
    if (share < std::exchange(latest_, share) - 0.5) {
        total_.lap();
    }
    if (!onTerminal_ || sinceDrawn_.seconds() < (drawn_ ? 0.2 : 0.7)) {
        return;
    }
    constexpr int width = 30;
    share = std::clamp(share, 0.0, 1.0);
    std::string remaining;
    if (share > 0) {
        const long seconds = std::lround(std::min(total_.seconds() * (1 - share) / share, 1e9));
        remaining =
            fmt::format("{}:{:02}:{:02} left", seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    redrawLine(fmt::format("[{:<{}}] {:3.0f}%  {}",
                           std::string(static_cast<std::size_t>(share * width), '#'), width,
                           100 * share, remaining));
    drawn_ = true;
    sinceDrawn_.lap();
}

}  // namespace juliascope
