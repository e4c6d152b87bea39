#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <span>

#include "formats/importers/fractint/blocks.hpp"
#include "platform/files.hpp"

namespace juliascope {

/// A file that an entry names. The folder in that name was on its author's machine, and DOS names
/// have no case. So it is looked for beside `origin`, and then in any of the `folders` there or one
/// level up. It gets the `extension` if it has none.
std::optional<fs::path> fileNear(const fs::path& origin, std::string_view name,
                                 std::string_view extension,
                                 std::span<const std::string_view> folders);

/// A formula, and the file that it is in.
struct FormulaBlock {
    fs::path file;
    Block block;
};

/// Finds the formulas of one `.par` file's entries. It reads each file once, for all threads.
class FormulaFinder {
public:
    FormulaFinder(fs::path origin, const std::vector<Block>& own);

    /// In the named file, or else in the `.par` itself. Throws InputError, naming the file.
    FormulaBlock find(const std::string& name, const std::string& fileName);

private:
    fs::path origin_;
    std::vector<Block> own_;
    std::mutex mutex_;
    std::map<fs::path, std::vector<Block>> files_;
};

}  // namespace juliascope
