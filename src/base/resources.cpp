#include "base/resources.hpp"

#include <filesystem>
#include <stdexcept>

namespace juliascope {

std::optional<std::string_view> findResource(std::string_view name) {
    for (const Resource& entry : allResources()) {
        if (entry.name == name) {
            return entry.content;
        }
    }
    return std::nullopt;
}

std::string_view resource(std::string_view name) {
    if (const auto content = findResource(name)) {
        return *content;
    }
    throw std::logic_error("this build lacks " + std::string(name));
}

std::vector<std::string> resourceStems(std::string_view folder) {
    std::vector<std::string> stems;
    for (const Resource& entry : allResources()) {
        const std::filesystem::path path(entry.name);
        if (path.parent_path() == folder) {
            stems.push_back(path.stem().string());
        }
    }
    return stems;
}

}  // namespace juliascope
