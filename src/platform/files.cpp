#include "platform/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdlib>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace juliascope {
namespace {

[[noreturn]] void refuseToRead(const fs::path& path, int error) {
    throw InputError(
        fmt::format("cannot read {}: {}", path.string(), std::generic_category().message(error)));
}

fs::path userFolder(const char* variable, const char* belowHome) {
    // The XDG specification calls a relative path invalid.
    if (const char* folder = std::getenv(variable);
        folder != nullptr && fs::path(folder).is_absolute()) {
        return fs::path(folder) / "juliascope";
    }
    const char* home = std::getenv("HOME");
    return fs::path(home != nullptr ? home : ".") / belowHome / "juliascope";
}

}  // namespace

FileHandle openForReading(const fs::path& path) {
    FileHandle file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        refuseToRead(path, errno);
    }
    return file;
}

std::string readFile(const fs::path& path) {
    const FileHandle file = openForReading(path);
    std::string content;
    std::array<char, 1 << 16> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), size);
        if (content.size() > maxFileBytes) {
            throw InputError(fmt::format("{} is larger than the limit of {} MB", path.string(),
                                         maxFileBytes >> 20));
        }
    }
    if (std::ferror(file.get()) != 0) {
        refuseToRead(path, errno);
    }
    return content;
}

std::string readText(const fs::path& path) {
    std::string text = readFile(path);
    if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
        throw InputError(path.string() + " is UTF-16 text; save it as UTF-8");
    }
    return withPlainLines(std::move(text));
}

std::string extensionOf(const fs::path& path) {
    return lowercase(path.extension().string());
}

fs::path unusedPath(const fs::path& wanted) {
    fs::path path = wanted;
    for (int number = 2; fs::exists(fs::symlink_status(path)); ++number) {
        path.replace_filename(
            fmt::format("{}-{}{}", wanted.stem().string(), number, wanted.extension().string()));
    }
    return path;
}

fs::path cacheFolder() {
    return userFolder("XDG_CACHE_HOME", ".cache");
}

fs::path dataFolder() {
    return userFolder("XDG_DATA_HOME", ".local/share");
}

fs::path stateFolder() {
    return userFolder("XDG_STATE_HOME", ".local/state");
}

}  // namespace juliascope
