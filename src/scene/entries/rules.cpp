#include "scene/entries/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "scene/scene.hpp"

namespace juliascope {

template <typename RuleType, const auto& names>
auto RuleOrEntry<RuleType, names>::parse(std::string_view text) -> std::optional<RuleOrEntry> {
    if (const auto number = wholeWithin(text, 0, paletteEntries - 1)) {
        return RuleOrEntry{Rule::Entry, *number};
    }
    const auto* name = std::find(names.begin() + 1, names.end(), lowercase(text));
    return name != names.end() ? std::optional(RuleOrEntry{static_cast<Rule>(name - names.begin())})
                               : std::nullopt;
}

template <typename RuleType, const auto& names>
std::string RuleOrEntry<RuleType, names>::text() const {
    return rule == Rule::Entry ? std::to_string(entry)
                               : std::string(names.at(static_cast<std::size_t>(rule)));
}

template struct RuleOrEntry<InsideRule, insideRuleNames>;
template struct RuleOrEntry<OutsideRule, outsideRuleNames>;

std::optional<Potential> Potential::parse(std::string_view text) {
    if (lowercase(text) == "off") {
        return Potential();
    }
    const std::vector<std::string_view> parts = split(text, '/');
    const auto top = parts.size() == 2 ? wholeWithin(parts[0], 1, maxIterations) : std::nullopt;
    const auto slope = top ? parseNumber<double>(trimmed(parts[1])) : std::nullopt;
    return slope && std::abs(*slope) <= 1e30 ? std::optional(Potential{*top, *slope})
                                             : std::nullopt;
}

std::string Potential::text() const {
    return top == 0 ? "off" : fmt::format("{}/{}", top, slope);
}

std::optional<Ranges> Ranges::parse(std::string_view text) {
    Ranges ranges;
    if (lowercase(text) == "off") {
        return ranges;
    }
    int stripe = 0;
    for (const std::string_view word : split(text, '/')) {
        const int least = ranges.list.empty() ? 0 : ranges.list.back().last;
        if (const auto last = wholeWithin(word, least, maxIterations)) {
            ranges.list.push_back({*last, std::exchange(stripe, 0)});
        } else if (const auto width = wholeWithin(word, -maxIterations, -1); width && stripe == 0) {
            stripe = -*width;
        } else {
            return std::nullopt;
        }
    }
    return stripe == 0 && ranges.list.size() <= most ? std::optional(ranges) : std::nullopt;
}

std::string Ranges::text() const {
    std::vector<int> numbers;
    for (const auto& [last, stripe] : list) {
        if (stripe > 0) {
            numbers.push_back(-stripe);
        }
        numbers.push_back(last);
    }
    return list.empty() ? "off" : fmt::to_string(fmt::join(numbers, "/"));
}

int Ranges::entryOf(int index) const {
    int first = 0;
    int entry = 0;
    auto range = list.begin();
    for (; range + 1 != list.end() && index > range->last; ++range) {
        first = range->last + 1;
        entry += range->stripe > 0 ? 2 : 1;
    }
    return (entry + (range->stripe > 0 ? (index - first) / range->stripe % 2 : 0)) % paletteEntries;
}

bool IndexRules::changeOutside() const {
    return outside.rule != OutsideRule::Count || decomposition > 0 || biomorph ||
           potential.top != 0 || inside == InsideRule::AxisCrossing;
}

bool IndexRules::needEveryPoint() const {
    return inside != InsideRule::Entry || outside.rule == OutsideRule::Closeness ||
           outside.rule == OutsideRule::Way;
}

bool IndexRules::needLastPoint() const {
    return inside == InsideRule::LastSize || inside == InsideRule::LastAngle ||
           inside == InsideRule::Closeness;
}

std::optional<IndexRules> EntryRules::indexRules(bool showsInside) const {
    IndexRules rules{.potential = potential, .proximity = proximity, .release = release};
    if (inside.rule == InsideRule::AxisCrossing ||
        (showsInside && potential.top == 0 && inside.rule != InsideRule::Limit)) {
        rules.inside = inside.rule;
    }
    if (potential.top == 0 && (outside.rule == OutsideRule::Entry || decomposition == 0)) {
        rules.outside = outside;
        rules.biomorph = biomorph;
    } else if (potential.top == 0) {
        rules.decomposition = decomposition;
    }
    return rules.changeOutside() || rules.needEveryPoint() ? std::optional(rules) : std::nullopt;
}

int EntryRules::entryOf(int index, int limit) const {
    return ranges.list.empty() ? logMap.entryOf(index, limit, release)
                               : ranges.entryOf(std::min(index, limit));
}

int EntryRules::insideEntry(int limit) const {
    if (potential.top != 0) {
        const int index = inside.rule == InsideRule::Entry ? inside.entry : potential.top;
        return entryOf(std::min(index, paletteEntries - 1), limit);
    }
    return inside.rule == InsideRule::Limit ? entryOf(limit, limit) : inside.entry;
}

}  // namespace juliascope
