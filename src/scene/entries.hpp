#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace juliascope {

// Fractint's way from a count to a colour, which docs/colour.md describes.

/// Entry e is the palette's colour at e / paletteEntries.
constexpr int paletteEntries = 256;

constexpr double minBailout = 1;
constexpr double maxBailout = 2.1e9;

/// Squeezes the counts up to the iteration limit into one turn of the palette.
struct LogMap {
    enum class Curve {
        Off,
        Log,
        EarlyLog,  ///< Before Fractint 20.02, its first counts were one entry further on.
        OldLog,    ///< Skips entries among the low counts.
        Root,
    };

    Curve curve = Curve::Off;
    int from = 0;  ///< Counts up to this one share entry 1.

    /// Fractint's code: 0 is off, 1 on, -1 old, and any other the count to start from.
    static LogMap fromCode(int code);
    static std::optional<LogMap> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    [[nodiscard]] int entryOf(int count, int limit) const;
    /// For each entry, the least count that has it or a later one. Only for a curve that is on.
    [[nodiscard]] std::array<int, paletteEntries> firstCounts(int limit) const;

    bool operator==(const LogMap&) const = default;
};

/// The colour of points that never escape.
struct Inside {
    enum class Rule {
        Entry,
        Limit,            ///< That of a count equal to the iteration limit.
        NearestDistance,  ///< By how near the orbit came to 0.
        NearestStep,      ///< By when it did.
    };

    Rule rule = Rule::Entry;
    int entry = 0;

    static std::optional<Inside> parse(std::string_view text);
    [[nodiscard]] std::string text() const;

    [[nodiscard]] bool needsWholeOrbit() const {
        return rule == Rule::NearestDistance || rule == Rule::NearestStep;
    }

    bool operator==(const Inside&) const = default;
};

struct EntryRules {
    LogMap logMap;
    Inside inside;
    double bailout = 4;  ///< An orbit has escaped once |z|² reaches it.

    bool operator==(const EntryRules&) const = default;
};

/// Beyond the last entry, counts go round again without entry 0.
constexpr int wrappedEntry(int count) {
    return count < paletteEntries ? count : (count - 1) % (paletteEntries - 1) + 1;
}

}  // namespace juliascope
