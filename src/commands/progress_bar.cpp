#include "commands/progress_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "platform/environment.hpp"

namespace juliascope {

ProgressBar::ProgressBar() : onTerminal_(errorsGoToTerminal()) {}

ProgressBar::~ProgressBar() {
    if (drawn_) {
        static_cast<void>(std::fputs("\r\033[K", stderr));
    }
}

void ProgressBar::show(double share) {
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
    fmt::print(stderr, "\r[{:<{}}] {:3.0f}%  {}\033[K",
               std::string(static_cast<std::size_t>(share * width), '#'), width, 100 * share,
               remaining);
    drawn_ = true;
    sinceDrawn_.lap();
}

}  // namespace juliascope
