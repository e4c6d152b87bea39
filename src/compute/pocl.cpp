#include "compute/pocl.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include "platform/disk.hpp"
#include "platform/environment.hpp"

namespace juliascope {

bool isPocl(const Device& device) {
    return device.platformName == "Portable Computing Language";
}

void configurePocl() {
    // Otherwise PoCL compiles each kernel a second time, for its work-group size, inside its first
    // launch. That gains these kernels nothing, and no background thread can hide the wait.
    setDefaultVariable("POCL_WORK_GROUP_SPECIALIZATION", "0");

    if (const PoclCache cache; !writeProtection(cache.folder())) {
        setDefaultVariable("POCL_CACHE_DIR", cache.folder().string());
    }
}

PoclCache::PoclCache() {
    std::error_code ignored;
    fs::create_directories(folder_, ignored);
}

void PoclCache::markProgramAsUsed(std::string_view binary) const {
    // The binary's header holds the folder's name, at a place that differs between versions.
    const std::string_view header = binary.substr(0, 256);
    for (const fs::path& program : programFolders()) {
        if (header.find(program.filename().string()) != std::string_view::npos) {
            markAsUsed(program);
        }
    }
}

void PoclCache::trim(CacheLimits limits) const {
    trimCache(programFolders(), limits);

    std::vector<fs::path> leftovers = itemsIn(folder_);
    std::erase_if(leftovers, [](const fs::path& item) {
        std::error_code ignored;
        return !fs::is_regular_file(item, ignored);
    });
    trimCache(leftovers, limits);
}

std::vector<fs::path> PoclCache::programFolders() const {
    // They are grouped by the first two letters of their hashes.
    std::vector<fs::path> programs;
    for (const fs::path& group : itemsIn(folder_)) {
        std::ranges::copy(itemsIn(group), std::back_inserter(programs));
    }
    return programs;
}

}  // namespace juliascope
