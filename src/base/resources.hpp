#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace juliascope {

/// A file that the build put into the program, named by its path in the source tree.
struct Resource {
    std::string_view name;
    std::string_view content;
};

std::span<const Resource> allResources();
std::optional<std::string_view> findResource(std::string_view name);
std::string_view resource(std::string_view name);

/// The names, without folder or extension, of the resources in `folder`.
std::vector<std::string> resourceStems(std::string_view folder);

}  // namespace juliascope
