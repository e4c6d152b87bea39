#include "viewer/state/entry_browser.hpp"

#include "base/text.hpp"

namespace juliascope {

std::vector<std::size_t> EntryBrowser::listed() const {
    const std::string sought = lowercase(trimmed(filter));
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < collection->entries.size(); ++index) {
        const Collection::Entry& entry = collection->entries[index];
        if (sought.empty() ||
            lowercase(entry.label + '\n' + entry.comment).find(sought) != std::string::npos) {
            indices.push_back(index);
        }
    }
    return indices;
}

}  // namespace juliascope
