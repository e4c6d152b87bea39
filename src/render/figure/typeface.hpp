#pragma once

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
    Typeface();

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
