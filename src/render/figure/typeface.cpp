#include "render/figure/typeface.hpp"

// Most distributions have only its header. Dear ImGui has a copy too, so this one is private.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb_truetype.h>

#include <array>
#include <cmath>

#include "base/resources.hpp"
#include "base/text.hpp"

namespace juliascope {

Typeface::Typeface() : font_(std::make_shared<stbtt_fontinfo>()) {
    const void* bytes = resource("font").data();
    stbtt_InitFont(font_.get(), static_cast<const unsigned char*>(bytes), 0);
}

bool Typeface::has(char32_t letter) const {
    for (std::size_t run = 0; letterRanges.at(run) != 0; run += 2) {
        if (letter >= letterRanges.at(run) && letter <= letterRanges.at(run + 1)) {
            return stbtt_FindGlyphIndex(font_.get(), static_cast<int>(letter)) != 0;
        }
    }
    return false;
}

double Typeface::advanceOf(char32_t letter) const {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font_.get(), static_cast<int>(letter), &advance, nullptr);
    return advance * double{stbtt_ScaleForPixelHeight(font_.get(), 1)};
}

double Typeface::widthOf(std::string_view line) const {
    double width = 0;
    for (const char32_t letter : lettersOf(line).value_or(U"")) {
        width += advanceOf(letter);
    }
    return width;
}

std::vector<Typeface::Glyph> Typeface::glyphsOf(std::string_view line, Complex corner,
                                                double height, const Rect& rows) const {
    const float scale = stbtt_ScaleForPixelHeight(font_.get(), static_cast<float>(height));
    int ascent = 0;
    stbtt_GetFontVMetrics(font_.get(), &ascent, nullptr, nullptr);
    const auto baseline = static_cast<int>(std::lround(corner.imag() + ascent * double{scale}));
    std::vector<Glyph> glyphs;
    double x = corner.real();
    for (const char32_t letter : lettersOf(line).value_or(U"")) {
        const auto shift = static_cast<float>(x - std::floor(x));
        std::array<int, 4> box{};
        auto& [left, top, right, bottom] = box;
        stbtt_GetCodepointBitmapBoxSubpixel(font_.get(), static_cast<int>(letter), scale, scale,
                                            shift, 0, &left, &top, &right, &bottom);
        const Rect area{
            static_cast<int>(std::floor(x)) + left, baseline + top, {right - left, bottom - top}};
        if (area.y < rows.y + rows.size.height && area.y + area.size.height > rows.y &&
            area.size.area() > 0) {
            Glyph& glyph =
                glyphs.emplace_back(Glyph{area, std::vector<unsigned char>(area.size.area())});
            stbtt_MakeCodepointBitmapSubpixel(font_.get(), glyph.coverage.data(), area.size.width,
                                              area.size.height, area.size.width, scale, scale,
                                              shift, 0, static_cast<int>(letter));
        }
        x += height * advanceOf(letter);
    }
    return glyphs;
}

}  // namespace juliascope
