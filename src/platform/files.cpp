#include "platform/files.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "platform/disk.hpp"

namespace juliascope {
namespace {

[[noreturn]] void refuseToRead(const fs::path& path, const std::error_code& error) {
    throw InputError(fmt::format("cannot read {}: {}", path.string(), error.message()));
}

}  // namespace

FileHandle openForReading(const fs::path& path) {
    std::error_code error;
    FileHandle file = openBinary(path, Opening::Read, error);
    if (!file) {
        refuseToRead(path, error);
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
        refuseToRead(path, {errno, std::generic_category()});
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

}  // namespace juliascope
