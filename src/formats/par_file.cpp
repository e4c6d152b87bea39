#include "formats/par_file.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"

namespace juliascope {
namespace {

void addValues(ParEntry& entry, std::string_view text) {
    for (const std::string_view word : wordsOf(text)) {
        if (const auto equals = word.find('='); equals != std::string_view::npos) {
            entry.values[lowercase(word.substr(0, equals))] = word.substr(equals + 1);
        }
    }
}

/// Reads one line, whose comment is gone and whose continuations are joined.
void readParLine(std::string_view line, int number, std::string& lastWord,
                 std::vector<ParEntry>& entries) {
    while (!line.empty()) {
        const std::size_t brace = std::min(line.find_first_of("{}"), line.size());
        const std::string_view before = line.substr(0, brace);
        const bool opens = brace < line.size() && line[brace] == '{';
        if (!opens && !entries.empty() && !entries.back().closed) {
            addValues(entries.back(), before);
            entries.back().closed = brace < line.size();
        } else if (!trimmed(before).empty()) {
            lastWord = wordsOf(before).front();
        }
        if (opens) {
            entries.push_back({lastWord, number});
        }
        line.remove_prefix(std::min(brace + 1, line.size()));
    }
}

/// Six bits, stretched to eight.
std::uint8_t parLevel(char letter) {
    constexpr std::string_view digits =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_`abcdefghijklmnopqrstuvwxyz";
    const std::size_t level = digits.find(letter);
    if (level == std::string_view::npos) {
        throw InputError(fmt::format("colors: {} is no colour digit", excerpt({&letter, 1})));
    }
    return static_cast<std::uint8_t>((level * 255 + 31) / 63);
}

}  // namespace

std::string ParEntry::type() const {
    return values.contains("type") ? lowercase(values.at("type")) : "mandel";
}

std::vector<ParEntry> parseParEntries(std::string_view text) {
    std::vector<ParEntry> entries;
    std::string joined;
    std::string lastWord;
    int number = 0;
    for (std::string_view line : split(text, '\n')) {
        ++number;
        line = trimmed(line.substr(0, line.find(';')));
        joined += line;
        if (line.ends_with('\\')) {
            joined.pop_back();
        } else if (!line.empty()) {
            readParLine(std::exchange(joined, {}), number, lastWord, entries);
        }
    }
    std::erase_if(entries, [](const ParEntry& entry) {
        const std::string name = lowercase(entry.name);
        return name == "comment" || (name.size() > 3 && name[3] == ':');
    });
    return entries;
}

std::vector<Color> parseParColors(std::string_view text) {
    std::vector<Color> colors;
    int between = 0;
    while (!text.empty() && colors.size() <= Palette::maxStops) {
        if (text.front() == '<') {
            const std::size_t end = text.find('>');
            between = parseNumber<int>(text.substr(1, end - 1)).value_or(-1);
            if (end == std::string_view::npos || between < 0 || between > 256 || colors.empty()) {
                throw InputError("colors: expected a count such as <12> after a colour, not " +
                                 excerpt(text));
            }
            text.remove_prefix(end + 1);
            continue;
        }
        if (text.size() < 3) {
            throw InputError("colors: it ends in the middle of a colour");
        }
        const Color next{parLevel(text[0]), parLevel(text[1]), parLevel(text[2])};
        for (int step = 1; step <= between; ++step) {
            const Color from = colors[colors.size() - step];
            std::ranges::transform(from, next, colors.emplace_back().begin(),
                                   [&](double a, double b) {
                                       return static_cast<std::uint8_t>(
                                           std::lround(std::lerp(a, b, step / (between + 1.0))));
                                   });
        }
        colors.push_back(next);
        between = 0;
        text.remove_prefix(3);
    }
    if (colors.empty() || colors.size() > Palette::maxStops) {
        throw InputError(fmt::format("colors: expected from 1 to {} colours", Palette::maxStops));
    }
    return colors;
}

}  // namespace juliascope
