#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"
#include "numbers/point.hpp"

struct stbtt_fontinfo;

namespace juliascope {

/// The embedded font, measured as Dear ImGui does: a line's height is from its highest ascender to
/// its lowest descender, and nothing is kerned.
class Typeface {
public:
    /// The first and the last of each run of letters that the window makes glyphs for, and then 0:
    /// Latin, Greek, Cyrillic, and signs.
    static constexpr std::array<std::uint16_t, 13> letterRanges{
        0x20,   0x17F,  0x370,  0x4FF,  0x2013, 0x2026, 0x2070,
        0x209C, 0x2190, 0x2194, 0x2200, 0x2265, 0};

    Typeface();

    /// Whether both the window and files can show it.
    [[nodiscard]] bool has(char32_t letter) const;

    /// In heights of a line.
    [[nodiscard]] double widthOf(std::string_view line) const;

    struct Glyph {
        Rect area;
        std::vector<unsigned char> coverage;
    };
    /// Those of a line whose top left corner is at `corner`, as far as they reach into `rows`. All
    /// is in pixels.
    [[nodiscard]] std::vector<Glyph> glyphsOf(std::string_view line, Complex corner, double height,
                                              const Rect& rows) const;

private:
    [[nodiscard]] double advanceOf(char32_t letter) const;

    std::shared_ptr<stbtt_fontinfo> font_;
};

}  // namespace juliascope
