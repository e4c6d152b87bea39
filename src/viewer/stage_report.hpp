#pragma once

#include <string_view>

namespace juliascope {

/// What panels may know of the work on the device.
struct StageReport {
    std::string_view activity;  ///< Empty once the picture is complete.
    double progress = 1;
    int limit = 0;
    bool lostPrecision = false;
};

}  // namespace juliascope
