#pragma once

#include <map>
#include <string>
#include <vector>

#include "platform/files.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// What a person would see in one frame, for programs that drive the window.
struct Inspection {
    Size frame;
    std::map<std::string, Rect> controls;  ///< By name, in pixels from the top left.
    std::vector<std::string> texts;
    Scene scene;
    bool still = false;  ///< Nothing will change until there is more input.

    bool operator==(const Inspection&) const = default;
};

/// Adds a line of JSON to a file for each frame that differs from the one before.
class InspectionLog {
public:
    explicit InspectionLog(const fs::path& path);

    void add(const Inspection& inspection);

private:
    FileHandle file_;
    Inspection latest_;
};

}  // namespace juliascope
