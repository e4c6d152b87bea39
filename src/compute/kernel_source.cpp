#include "compute/kernel_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>

#include "base/errors.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "platform/disk.hpp"

namespace juliascope {
namespace {

/// The name in a line such as `#include "name"` or `#include <name>`.
std::optional<std::string> includedName(std::string_view line) {
    for (const std::string_view word : {"#", "include"}) {
        line = trimmed(line);
        if (!line.starts_with(word)) {
            return std::nullopt;
        }
        line.remove_prefix(word.size());
    }
    line = trimmed(line);
    const auto end = line.find_first_of("\">", 1);
    return end == std::string_view::npos ? std::nullopt
                                         : std::optional(std::string(line.substr(1, end - 1)));
}

bool endsInsideComment(std::string_view line, bool inside) {
    for (std::size_t at = 0; at + 1 < line.size(); ++at) {
        const std::string_view two = line.substr(at, 2);
        if (!inside && two == "//") {
            break;
        }
        if (two == (inside ? "*/" : "/*")) {
            inside = !inside;
            ++at;
        }
    }
    return inside;
}

/// Whether the line is an #else, #elif or #endif, and ends there.
bool endsBranch(std::string_view line) {
    line = trimmed(line);
    if (!line.starts_with('#') || line.ends_with('\\')) {
        return false;
    }
    line = trimmed(line.substr(1));
    return line.starts_with("el") || line.starts_with("endif");
}

std::string lineDirective(int line, const std::string& name) {
    const std::string escaped =
        replaced(replaced(replaced(name, "\\", "\\\\"), "\"", "\\\""), "\n", "\\n");
    return fmt::format("#line {} \"{}\"\n", line, escaped);
}

}  // namespace

void KernelSource::define(std::string_view name, int value) {
    text_ += fmt::format("#define {} {}\n", name, value);
}

void KernelSource::addEmbedded(std::string_view name) {
    const std::string whole =
        findResource(name) ? std::string(name) : fmt::format("kernels/{}", name);
    if (included_.insert(whole).second) {
        expand(resource(whole), whole, nullptr, 0);
    }
}

void KernelSource::assumeEmbedded(std::string_view name) {
    included_.insert(fmt::format("kernels/{}", name));
}

void KernelSource::addFile(const fs::path& path) {
    addFile(path, 0);
}

std::string KernelSource::asEndOf(const std::string& name, std::string_view text) const {
    return fmt::format("{}{}\n", lineDirective(lastLines_.at(name), name), text);
}

void KernelSource::addFile(const fs::path& path, int depth) {
    if (!included_.insert(resolved(path).string()).second) {
        return;
    }
    const std::string name = path.string();
    if (depth > deepestInclude) {
        throw InputError(
            fmt::format("{}: includes are nested beyond the limit of {}", name, deepestInclude));
    }
    if (++files_ > mostFiles) {
        throw InputError(
            fmt::format("{}: the formula is beyond the limit of {} files", name, mostFiles));
    }
    const std::string content = readText(path);
    bytes_ += content.size();
    if (bytes_ > mostBytes) {
        throw InputError(
            fmt::format("{}: the formula is beyond the limit of {} MB", name, mostBytes >> 20));
    }
    const fs::path folder = path.parent_path();
    expand(content, name, &folder, depth);
}

void KernelSource::expand(std::string_view content, const std::string& name, const fs::path* folder,
                          int depth) {
    text_ += lineDirective(1, name);
    int number = 0;
    bool inComment = false;
    for (const std::string_view line : split(content, '\n')) {
        ++number;
        lastLines_[name] = line.empty() ? std::max(lastLines_[name], 1) : number;
        const auto included = inComment ? std::nullopt : includedName(line);
        inComment = endsInsideComment(line, inComment);
        if (!included) {
            text_.append(line).push_back('\n');
            if (!inComment && endsBranch(line)) {
                // A branch that is skipped may hold added lines, and the #line that made up for
                // them.
                text_ += lineDirective(number + 1, name);
            }
            continue;
        }
        if (folder != nullptr && fs::exists(*folder / *included)) {
            addFile(*folder / *included, depth + 1);
        } else if (folder == nullptr || findResource("kernels/" + *included)) {
            addEmbedded(*included);
        } else {
            throw InputError(fmt::format("{}:{}: cannot find {} beside it or in the library", name,
                                         number, excerpt(*included)));
        }
        text_ += inComment ? lineDirective(number, name) + "/*\n" : lineDirective(number + 1, name);
    }
}

std::string withOriginalLines(std::string_view log, std::string_view source) {
    std::vector<std::string> places;
    std::string file;
    int number = 1;
    for (const std::string_view line : split(source, '\n')) {
        places.push_back(fmt::format("{}:{}", file, number++));
        if (line.starts_with("#line ")) {
            std::istringstream(std::string(line.substr(6))) >> number >> std::quoted(file);
        }
    }
    constexpr std::string_view whole = "<kernel>:";
    std::string result;
    for (std::string_view line : split(log, '\n')) {
        const std::size_t end = line.find(':', whole.size());
        const auto place =
            line.starts_with(whole)
                ? parseNumber<std::size_t>(line.substr(whole.size(), end - whole.size()))
                : std::nullopt;
        if (place && *place - 1 < places.size() && end != std::string_view::npos) {
            result += places[*place - 1];
            line.remove_prefix(end);
        }
        result.append(line).push_back('\n');
    }
    return replaced(std::string(trimmed(result)), ownNameMark, "");
}

}  // namespace juliascope
