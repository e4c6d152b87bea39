#include "formats/importers/fractint/par_file.hpp"

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "formats/importers/import.hpp"

namespace juliascope {
namespace {

void addValues(ParEntry& entry, std::string_view text) {
    for (const std::string_view word : wordsOf(text)) {
        if (const auto equals = word.find('='); equals != std::string_view::npos) {
            entry.values[lowercase(word.substr(0, equals))] = word.substr(equals + 1);
        } else if (lowercase(word) == "reset") {
            entry.values["reset"] = "";
        }
    }
}

}  // namespace

std::string ParEntry::type() const {
    return values.contains("type") ? lowercase(values.at("type")) : "mandel";
}

std::string ParEntry::word(const std::string& key) const {
    return values.contains(key) ? lowercase(values.at(key)) : "";
}

std::vector<Decimal> ParEntry::numbers(const std::string& key, std::size_t least,
                                       std::size_t most) const {
    std::vector<std::string_view> words = split(values.at(key), '/');
    if (words.size() > 1 && words.back().empty()) {
        words.pop_back();
    }
    return importNumbers(key, words, least, most);
}

int ParEntry::release() const {
    return values.contains("reset") ? fractint::releaseOf(word("reset")) : fractint::newestRelease;
}

ParEntry ParEntry::of(const Block& block) {
    ParEntry entry{block.name()};
    std::string joined;
    for (std::string_view line : split(block.body, '\n')) {
        line = trimmed(line.substr(0, line.find(';')));
        joined += line;
        if (line.ends_with('\\')) {
            joined.pop_back();
        } else if (!line.empty()) {
            addValues(entry, std::exchange(joined, {}));
        }
    }
    addValues(entry, joined);
    return entry;
}

}  // namespace juliascope
