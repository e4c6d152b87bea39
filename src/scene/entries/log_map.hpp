#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "formula/fractint/source.hpp"

namespace juliascope {

/// Entry e is the palette's colour at e / paletteEntries.
constexpr int paletteEntries = 256;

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

    /// Up to the release 1920, Fractint rounded it differently and ended it at 32,767.
    [[nodiscard]] int entryOf(int count, int limit, int release = fractint::newestRelease) const;
    /// For each entry, the least count that has it or a later one. Only for a curve that is on.
    [[nodiscard]] std::array<int, paletteEntries> firstCounts(
        int limit, int release = fractint::newestRelease) const;

    bool operator==(const LogMap&) const = default;
};

/// A whole number in any form that flags take; empty if it is none, or is beyond the bounds.
std::optional<int> wholeWithin(std::string_view text, int least, int most);

/// Beyond the last entry, counts go round again without entry 0.
constexpr int wrappedEntry(int count) {
    return count < paletteEntries ? count : (count - 1) % (paletteEntries - 1) + 1;
}

}  // namespace juliascope
