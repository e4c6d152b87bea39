#include "viewer/state/entry_browser.hpp"

#include "base/text.hpp"

namespace juliascope {

void EntryBrowser::relist() {
    const std::string sought = lowercase(trimmed(filter));
    listed.clear();
    for (std::size_t index = 0; index < collection->entries.size(); ++index) {
        const Collection::Entry& entry = collection->entries[index];
        if (sought.empty() ||
            lowercase(entry.label + '\n' + entry.comment).find(sought) != std::string::npos) {
            listed.push_back(index);
        }
    }
}

}  // namespace juliascope
