#include "compute/kernel_source.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>

#include "base/errors.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"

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
    if (isNew(whole)) {
        expand(resource(whole), whole, nullptr);
    }
}

void KernelSource::addFile(const fs::path& path) {
    if (isNew(fs::weakly_canonical(path).string())) {
        const fs::path folder = path.parent_path();
        expand(readText(path), path.string(), &folder);
    }
}

void KernelSource::appendAsEndOf(const std::string& name, std::string_view text) {
    text_ += fmt::format("{}{}\n", lineDirective(lastLines_.at(name), name), text);
}

void KernelSource::expand(std::string_view content, const std::string& name,
                          const fs::path* folder) {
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
            continue;
        }
        if (folder != nullptr && fs::exists(*folder / *included)) {
            addFile(*folder / *included);
        } else if (folder == nullptr || findResource("kernels/" + *included)) {
            addEmbedded(*included);
        } else {
            throw InputError(fmt::format("{}:{}: cannot find {} beside it or in the library", name,
                                         number, excerpt(*included)));
        }
        text_ += inComment ? lineDirective(number, name) + "/*\n" : lineDirective(number + 1, name);
    }
}

bool KernelSource::isNew(const std::string& name) {
    if (std::ranges::find(included_, name) != included_.end()) {
        return false;
    }
    included_.push_back(name);
    return true;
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
    return std::string(trimmed(result));
}

}  // namespace juliascope
