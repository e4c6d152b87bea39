#include "scene/entries/log_map.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "base/text.hpp"
#include "numbers/number_reader.hpp"
#include "scene/scene.hpp"

namespace juliascope {
namespace {

constexpr std::string_view earlyPrefix = "early:";

/// Fractint keeps levels in bytes up to this limit, and beyond it wraps them like counts.
constexpr int largestTable = 32767;
constexpr int lastReleaseOfOldTable = 1920;

/// Never falls as the count rises, and is `paletteEntries` at most, at the limit itself.
int levelOnCurve(const LogMap& map, int count, int limit) {
    using enum LogMap::Curve;
    const int from = std::min(map.from, limit - 1);
    const int past = std::min(count, limit) - from;
    const int range = limit - from;
    if (map.curve == Root && past > 0) {
        const double scale = (paletteEntries - 2) / std::sqrt(range);
        return std::min(past, static_cast<int>(scale * std::sqrt(past))) + 1;
    }
    if (past <= 1) {
        return 1;
    }
    const double scale = (paletteEntries - (from > 0 ? 2 : 1)) / std::log(range);
    const int level = static_cast<int>(scale * std::log(past)) + 1;
    if (map.curve == OldLog) {
        return level;
    }
    // Where the logarithm would skip entries, each count takes the next one.
    return std::min(level, map.curve == EarlyLog ? past + 1 : past);
}

/// The old table gives each entry the counts up to a bound, and none to entry 0 but the count 0.
std::array<int, paletteEntries> oldFirstCounts(const LogMap& map, int limit) {
    limit = std::min(limit, largestTable);
    const int from = std::min(map.from, limit - 1);
    const bool isRoot = map.curve == LogMap::Curve::Root;
    const double entries = paletteEntries - (from > 0 ? 2 : 1);
    std::array<int, paletteEntries> firsts{0, 1};
    for (int entry = 2; entry < paletteEntries; ++entry) {
        const double share = (entry - 1) / entries;
        const double reach =
            isRoot ? (limit - from) * share * share : std::pow(limit - from, share);
        int first = from + 1 + (entry == 2 && from > 0 ? 0 : static_cast<int>(reach));
        // Except in the oldest curve, no entry is skipped.
        first =
            map.curve == LogMap::Curve::OldLog ? first : std::max(first, firsts.at(entry - 1) + 1);
        firsts.at(entry) = first;
    }
    return firsts;
}

}  // namespace

std::optional<int> wholeWithin(std::string_view text, int least, int most) {
    const std::optional<Decimal> number = readCount(text).checked();
    if (!number || number->places() > 0 || number->value() < least || number->value() > most) {
        return std::nullopt;
    }
    return static_cast<int>(number->value());
}

LogMap LogMap::fromCode(int code) {
    switch (code) {
        case 0: return {};
        case 1: return {Curve::Log};
        case -1: return {Curve::OldLog};
        default: return {code > 0 ? Curve::Log : Curve::Root, std::abs(code)};
    }
}

std::optional<LogMap> LogMap::parse(std::string_view text) {
    const std::map<std::string, int> named{
        {"off", 0}, {"no", 0}, {"on", 1}, {"yes", 1}, {"old", -1}};
    const std::string word = lowercase(text);
    if (named.contains(word)) {
        return fromCode(named.at(word));
    }
    if (word.starts_with(earlyPrefix)) {
        const auto from = wholeWithin(text.substr(earlyPrefix.size()), 2, maxIterations);
        return from ? std::optional(LogMap{Curve::EarlyLog, *from}) : std::nullopt;
    }
    const auto code = wholeWithin(text, -maxIterations, maxIterations);
    return code ? std::optional(fromCode(*code)) : std::nullopt;
}

std::string LogMap::text() const {
    switch (curve) {
        case Curve::Off: return "off";
        case Curve::Log: return from > 0 ? std::to_string(from) : "on";
        case Curve::EarlyLog: return std::string(earlyPrefix) + std::to_string(from);
        case Curve::OldLog: return "old";
        case Curve::Root: return std::to_string(-from);
    }
    return "";
}

int LogMap::entryOf(int count, int limit, int release) const {
    if (curve == Curve::Off) {
        return wrappedEntry(count);
    }
    if (release <= lastReleaseOfOldTable) {
        const auto firsts = oldFirstCounts(*this, limit);
        return count >= limit
                   ? paletteEntries - 1
                   : static_cast<int>(std::ranges::upper_bound(firsts, count) - firsts.begin()) - 1;
    }
    const int level = levelOnCurve(*this, count, limit);
    return limit <= largestTable ? level % paletteEntries : wrappedEntry(level);
}

std::array<int, paletteEntries> LogMap::firstCounts(int limit, int release) const {
    if (release <= lastReleaseOfOldTable) {
        return oldFirstCounts(*this, limit);
    }
    std::array<int, paletteEntries> firsts{};
    for (int entry = 0; entry < paletteEntries; ++entry) {
        int low = 0;
        int high = limit + 1;
        while (low < high) {
            const int middle = low + (high - low) / 2;
            if (levelOnCurve(*this, middle, limit) >= entry) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        firsts.at(entry) = low <= limit ? low : std::numeric_limits<int>::max();
    }
    return firsts;
}

}  // namespace juliascope
