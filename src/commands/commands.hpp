#pragma once

#include <CLI/CLI.hpp>
#include <functional>

namespace juliascope {

/// Each function adds a command's flags to `command`, and returns what runs it once they are
/// parsed.
using Run = std::function<void()>;

Run defineViewer(CLI::App& command);
Run defineRender(CLI::App& command);
Run defineAnimate(CLI::App& command);
Run defineFind(CLI::App& command);
Run defineDescribe(CLI::App& command);
Run defineEntries(CLI::App& command);
Run defineBench(CLI::App& command);
Run defineDevices(CLI::App& command);
Run defineTryFormula(CLI::App& command);

}  // namespace juliascope
