#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "platform/files.hpp"

namespace juliascope {

/// OpenCL C put together from files, with each `#include` replaced by the file it names. The text
/// is then all that a build depends on, and compilers still report the original files and lines.
/// A file is included once, however often it is named.
class KernelSource {
public:
    /// Limits on a user's file and all that it includes.
    static constexpr int deepestInclude = 200;
    static constexpr int mostFiles = 1000;
    static constexpr std::size_t mostBytes = std::size_t{16} << 20;

    void define(std::string_view name, int value);

    /// One of the files of kernels/, or any other embedded one by its whole name.
    void addEmbedded(std::string_view name);

    /// Says that one of the files of kernels/ will precede this text, so including it adds nothing.
    void assumeEmbedded(std::string_view name);

    /// A user's file. Its includes are looked for beside it, and then among the embedded files.
    /// Throws InputError for one that is missing, or beyond a limit.
    void addFile(const fs::path& path);

    /// Text that is already put together.
    void append(std::string_view text) { text_ += text; }
    /// `text`, such that a compiler reports it as the last line of the added file `name`.
    [[nodiscard]] std::string asEndOf(const std::string& name, std::string_view text) const;

    [[nodiscard]] const std::string& text() const { return text_; }

private:
    void addFile(const fs::path& path, int depth);
    void expand(std::string_view content, const std::string& name, const fs::path* folder,
                int depth);

    std::string text_;
    std::set<std::string> included_;
    int files_ = 0;
    std::size_t bytes_ = 0;
    std::map<std::string, int> lastLines_;
};

/// Ends a name of the user's that had to be told apart from one of ours.
constexpr std::string_view ownNameMark = "__own";

/// NVIDIA's compiler ignores #line and reports lines of the whole text, as "<kernel>:903". This
/// puts the files and lines of `source` in their place, and takes `ownNameMark` off names.
std::string withOriginalLines(std::string_view log, std::string_view source);

}  // namespace juliascope
