#pragma once

#include "base/clock.hpp"

namespace juliascope {

/// Shows a long job's progress on stderr if that is a terminal, and otherwise says nothing.
class ProgressBar {
public:
    ProgressBar();
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void show(double share);

private:
    bool onTerminal_;
    bool drawn_ = false;
    double latest_ = 0;
    Stopwatch total_;
    Stopwatch sinceDrawn_;
};

}  // namespace juliascope
