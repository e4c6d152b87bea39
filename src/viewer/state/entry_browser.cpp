#include "viewer/state/entry_browser.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace juliascope {

EntryBrowser EntryBrowser::of(Collection collection, const Scene& base) {
    EntryBrowser browser{std::make_shared<const Collection>(std::move(collection)), base};
    browser.relist();
    return browser;
}

void EntryBrowser::relist() {
    const std::string sought = lowercase(trimmed(filter));
    listed.clear();
    for (std::size_t index = 0; index < collection->entries.size(); ++index) {
        const Collection::Entry& entry = collection->entries[index];
        const std::string known = lowercase(entry.label + '\n' + entry.comment + '\n' + entry.kind);
        const auto isKnown = [&](std::string_view word) {
            return known.find(word) != std::string::npos;
        };
        if (std::ranges::all_of(split(sought, ' '), isKnown)) {
            listed.push_back(index);
        }
    }
}

}  // namespace juliascope
