#pragma once

#include <vector>

#include "scene/entries/log_map.hpp"

namespace juliascope {

// Fractint's way from an orbit to a colour, which docs/fractint.md describes. An orbit gets an
// *index*, which as a rule is its count. A log map or ranges turn that into an entry of the
// palette.

constexpr double minBailout = 1;
constexpr double maxBailout = 2.1e9;

/// A rule's name, or the number of an entry. The first of the `names` stands for such a number.
template <typename RuleType, const auto& names>
struct RuleOrEntry {
    using Rule = RuleType;

    Rule rule = Rule::Entry;
    int entry = 0;

    static std::optional<RuleOrEntry> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    bool operator==(const RuleOrEntry&) const = default;
};

enum class InsideRule {
    Entry,
    Limit,            ///< That of a count equal to the iteration limit.
    NearestDistance,  ///< By how near the orbit came to 0.
    NearestStep,      ///< By when it did.
    LastSize,         ///< By how far from 0 its last point is,
    LastAngle,        ///< or by the direction of that.
    Closeness,        ///< By its latest point within the proximity of 0.
    AxisCrossing,     ///< By the axis that it first comes close to, even if it escapes later.
};
inline constexpr auto insideRuleNames = std::to_array<std::string_view>(
    {"entry", "maxiter", "bof60", "bof61", "zmag", "atan", "fmod", "epsiloncross"});
/// The colour of points that never escape.
using Inside = RuleOrEntry<InsideRule, insideRuleNames>;

enum class OutsideRule {
    Entry,
    Count,
    Real,  ///< These four mix the count with the parts of the last point.
    Imaginary,
    Sum,
    Ratio,
    LastAngle,
    Closeness,
    Way,  ///< By the length of the orbit's path.
};
inline constexpr auto outsideRuleNames = std::to_array<std::string_view>(
    {"entry", "iter", "real", "imag", "summ", "mult", "atan", "fmod", "tdis"});
/// The colour of points that escape.
using Outside = RuleOrEntry<OutsideRule, outsideRuleNames>;

/// A smooth height, which falls from the set outwards. It overrides the other rules.
struct Potential {
    int top = 0;  ///< 0 if it is off.
    double slope = 0;

    static std::optional<Potential> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    bool operator==(const Potential&) const = default;
};

/// Gives whole runs of indices one entry each, in place of a log map.
struct Ranges {
    struct Range {
        int last = 0;    ///< Its highest index. The final range has no end.
        int stripe = 0;  ///< If this is not 0, two entries take turns, each for so many indices.

        bool operator==(const Range&) const = default;
    };
    static constexpr std::size_t most = 128;

    std::vector<Range> list;

    static std::optional<Ranges> parse(std::string_view text);
    [[nodiscard]] std::string text() const;
    [[nodiscard]] int entryOf(int index) const;

    bool operator==(const Ranges&) const = default;
};

/// All that decides an orbit's index, so that to change any of it is to iterate again.
struct IndexRules {
    InsideRule inside = InsideRule::Entry;
    Outside outside{OutsideRule::Count};
    int decomposition = 0;        ///< The index is that of the last point's sector, of so many.
    std::optional<int> biomorph;  ///< The index of a last point that is near an axis.
    Potential potential;
    double proximity = 0.01;
    int release = fractint::newestRelease;  ///< Of Fractint, some of whose rules have changed.

    /// Whether a point that escapes may have another index than its count.
    [[nodiscard]] bool changeOutside() const;
    [[nodiscard]] bool needEveryPoint() const;
    /// Of an orbit that never escapes.
    [[nodiscard]] bool needLastPoint() const;

    bool operator==(const IndexRules&) const = default;
};

struct EntryRules {
    LogMap logMap;
    Inside inside;
    double bailout = 4;  ///< An orbit has escaped once |z|² reaches it.
    Outside outside{OutsideRule::Count};
    int decomposition = 0;
    std::optional<int> biomorph;
    Potential potential;
    Ranges ranges;
    double proximity = 0.01;
    int release = fractint::newestRelease;

    /// Without those that others override. Empty if the count says it all.
    [[nodiscard]] std::optional<IndexRules> indexRules(bool showsInside) const;
    [[nodiscard]] int entryOf(int index, int limit) const;
    /// For a rule that gives all of the interior the same.
    [[nodiscard]] int insideEntry(int limit) const;

    bool operator==(const EntryRules&) const = default;
};

}  // namespace juliascope
