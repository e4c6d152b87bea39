#include "compute/cache_limits.hpp"

#include <algorithm>
#include <chrono>
#include <functional>

namespace juliascope {
namespace {

std::uintmax_t bytesOnDisk(const fs::path& item) {
    std::error_code error;
    if (!fs::is_directory(fs::symlink_status(item, error))) {
        const std::uintmax_t bytes = fs::file_size(item, error);
        return error ? 0 : bytes;
    }
    std::uintmax_t bytes = 0;
    for (const fs::path& inner : itemsIn(item)) {
        bytes += bytesOnDisk(inner);
    }
    return bytes;
}

}  // namespace

std::vector<fs::path> itemsIn(const fs::path& folder) {
    std::vector<fs::path> items;
    std::error_code error;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error)) {
        items.push_back(at->path());
    }
    return items;
}

void markAsUsed(const fs::path& item) {
    // An item that is this fresh is in no danger, so runs in quick succession write nothing.
    constexpr std::chrono::minutes fresh(1);
    const auto now = fs::file_time_type::clock::now();
    std::error_code ignored;
    if (fs::last_write_time(item, ignored) < now - fresh) {
        fs::last_write_time(item, now, ignored);
    }
}

void trimCache(const std::vector<fs::path>& items, CacheLimits limits) {
    std::error_code ignored;
    std::vector<std::pair<fs::file_time_type, fs::path>> byUse;
    byUse.reserve(items.size());
    for (const fs::path& item : items) {
        byUse.emplace_back(fs::last_write_time(item, ignored), item);
    }
    std::ranges::sort(byUse, std::greater());

    std::size_t count = 0;
    std::uintmax_t bytes = 0;
    for (const auto& [time, item] : byUse) {
        ++count;
        bytes += bytesOnDisk(item);
        if (count > 1 && (count > limits.items || bytes > limits.bytes)) {
            fs::remove_all(item, ignored);
        }
    }
}

}  // namespace juliascope
