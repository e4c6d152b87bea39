#include "formats/importers/entry_names.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"
#include "formats/open.hpp"

namespace juliascope {

EntryNames::EntryNames(const std::vector<std::string>& names) {
    std::map<std::string, int> uses;
    for (const std::string& name : names) {
        ++uses[lowercase(name)];
    }
    std::map<std::string, int> numbers;
    for (const std::string& name : names) {
        std::string& label = labels_.emplace_back(name);
        const std::string key = lowercase(name);
        // Another entry may have "a#1" as its own name.
        while (uses.at(key) > 1 && uses.contains(lowercase(label))) {
            label = fmt::format("{}#{}", name, ++numbers[key]);
        }
    }
}

std::optional<std::size_t> EntryNames::find(const std::string& label) const {
    const auto found = std::ranges::find(labels_, lowercase(validUtf8(label)), lowercase);
    if (label.empty() || found == labels_.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - labels_.begin());
}

void EntryNames::refuse(const std::string& origin, const std::string& wanted, const char* flag,
                        const std::vector<std::size_t>& offered) const {
    std::vector<std::string> labels;
    std::ranges::transform(offered, std::back_inserter(labels),
                           [&](std::size_t index) { return labels_[index]; });
    const auto isUnlike = [&](const std::string& label) {
        return lowercase(label).find(lowercase(wanted)) == std::string::npos;
    };
    if (!find(wanted + "#2") && !std::ranges::all_of(labels, isUnlike)) {
        std::erase_if(labels, isUnlike);
    }
    std::string cause = "several entries";
    if (!wanted.empty()) {
        cause = (find(wanted + "#2") ? "several entries named " : "no entry ") + excerpt(wanted);
    }
    constexpr std::size_t mostListed = 40;
    if (labels.size() > mostListed) {
        const std::size_t more = labels.size() - mostListed;
        labels.resize(mostListed);
        labels.push_back(fmt::format("and {} more", more));
    }
    throw InputError(fmt::format("{} has {}; choose one with {}: {}", origin, cause, flag,
                                 fmt::join(labels, ", ")));
}

}  // namespace juliascope
