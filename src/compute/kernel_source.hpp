#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace juliascope {

/// OpenCL C put together from files, with each `#include` replaced by the file it names. The text
/// is then all that a build depends on, and compilers still report the original files and lines.
/// A file is included once, however often it is named.
class KernelSource {
public:
    void define(std::string_view name, int value);

    /// One of the files of kernels/, or any other embedded one by its whole name.
    void addEmbedded(std::string_view name);

    /// A user's file. Its includes are looked for beside it, and then among the embedded files.
    void addFile(const fs::path& path);

    /// Text that is already put together.
    void append(std::string_view text) { text_ += text; }
    /// Text that a compiler reports as the last line of the file `name`, which is already added.
    void appendAsEndOf(const std::string& name, std::string_view text);

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void expand(std::string_view content, const std::string& name, const fs::path* folder);
    bool isNew(const std::string& name);

    std::string text_;
    std::vector<std::string> included_;
    std::map<std::string, int> lastLines_;
};

/// NVIDIA's compiler ignores #line and reports lines of the whole text, as "<kernel>:903". This
/// puts the files and lines of `source` in their place.
std::string withOriginalLines(std::string_view log, std::string_view source);

}  // namespace juliascope
