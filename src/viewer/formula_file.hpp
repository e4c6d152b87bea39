#pragma once

#include <memory>
#include <string>

#include "base/clock.hpp"
#include "compute/program_library.hpp"
#include "render/formula.hpp"

namespace juliascope {

/// The user's formula file, which is built again whenever it or a file that it includes changes.
struct FormulaFile {
    fs::path path;                           ///< Empty if the user has named none.
    std::shared_ptr<const Formula> working;  ///< The latest version that compiled.
    std::shared_ptr<const Formula> onTrial;  ///< A newer one, being compiled.
    std::string error;                       ///< Why the newest does not work.

    [[nodiscard]] std::string name() const { return path.filename().string(); }
};

class FormulaWatcher {
public:
    /// Reads the file a few times a second, and never waits for the compiler. True if there is
    /// news.
    bool update(FormulaFile& file, ProgramLibrary& programs);

private:
    Stopwatch sinceRead_;
    std::string lastRead_;
};

}  // namespace juliascope
