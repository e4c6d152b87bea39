#include "base/text.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace juliascope {
namespace {

/// With Ctrl-Z, which ends the text files of DOS.
constexpr std::string_view blanks = " \t\r\n\x1a";

}  // namespace

std::string lowercase(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return result;
}

std::string_view trimmed(std::string_view text) {
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos;
         end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trimmed(text); !text.empty(); text = trimmed(text.substr(words.back().size()))) {
        words.push_back(text.substr(0, text.find_first_of(blanks)));
    }
    return words;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    std::string result;
    std::size_t done = 0;
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, done)) {
        result.append(text, done, at - done).append(to);
        done = at + from.size();
    }
    return done == 0 ? std::move(text) : result.append(text, done);
}

std::optional<std::u32string> lettersOf(std::string_view text) try {
    return std::filesystem::path(std::u8string(text.begin(), text.end())).u32string();
} catch (const std::filesystem::filesystem_error&) {
    return std::nullopt;
}

std::size_t letterEnd(std::string_view text, std::size_t at) {
    // Up to three bytes of the form 10xxxxxx follow a letter's first.
    const std::size_t last = std::min(at + 3, text.size());
    while (at < last && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80U) {
        ++at;
    }
    return std::min(at, text.size());
}

std::string validUtf8(std::string_view text) {
    // Of our libraries, only this one mends UTF-8, and it does so as it writes a string.
    using nlohmann::json;
    return json::parse(json(text).dump(-1, ' ', false, json::error_handler_t::replace))
        .get<std::string>();
}

std::string withPlainLines(std::string text) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    if (text.starts_with(byteOrderMark)) {
        text.erase(0, byteOrderMark.size());
    }
    return replaced(replaced(std::move(text), "\r\n", "\n"), "\r", "\n");
}

std::string_view unfenced(std::string_view text) {
    constexpr std::string_view fence = "```";
    const std::size_t start = text.find('\n');
    if (!text.starts_with(fence) || !trimmed(text).ends_with(fence) || start > text.rfind(fence)) {
        return text;
    }
    return text.substr(start, text.rfind(fence) - start);
}

std::vector<std::string_view> firstLinesOf(std::string_view text) {
    constexpr std::size_t enough = 100;
    std::vector<std::string_view> lines;
    for (text = trimmed(text); !text.empty() && lines.size() < enough;) {
        const std::string_view line = text.substr(0, text.find('\n'));
        if (!line.starts_with('#')) {
            lines.push_back(trimmed(line));
        }
        text = trimmed(text.substr(line.size()));
    }
    return lines;
}

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 48;
    const std::size_t end = letterEnd(text, longest);
    std::string shown(text.substr(0, end));
    std::ranges::replace_if(
        shown, [](unsigned char letter) { return letter < ' '; }, ' ');
    return '\'' + shown + (text.size() > end ? "...'" : "'");
}

std::string listText(const std::vector<std::string>& items) {
    return items.empty() ? "none" : fmt::format("{}", fmt::join(items, "; "));
}

}  // namespace juliascope
