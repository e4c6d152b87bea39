#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace juliascope {

/// An 8-bit sRGB colour.
using Color = std::array<std::uint8_t, 3>;

/// Red, green and blue in linear light, from 0 to 1.
using Light = std::array<double, 3>;

std::optional<Color> parseHexColor(std::string_view text);
std::string hexColor(Color color);

double srgbToLinear(double encoded);
double linearToSrgb(double linear);
Light toLight(Color color);
Color toColor(const Light& light);

struct ColorStop {
    double position = 0;  ///< From 0 to 1.
    Color color{};

    bool operator==(const ColorStop&) const = default;
};

/// A closed gradient: the last stop blends back into the first. Blending is done in OKLab, where
/// equal steps look equal.
struct Palette {
    static constexpr std::size_t maxStops = 4096;

    std::string name = "grey";
    /// In order of position, and never empty.
    std::vector<ColorStop> stops{{0, {0, 0, 0}}, {0.5, {255, 255, 255}}};

    static Palette evenlySpaced(std::string name, const std::vector<Color>& colors);

    /// The one that passes through `knots`, and between them stays within a level or two of
    /// `colorAt`, for gradients that blend in another way.
    static Palette traced(std::string name, const std::vector<ColorStop>& knots,
                          const std::function<Color(double)>& colorAt);

    /// The gradient repeats with period 1.
    [[nodiscard]] Light at(double position) const;

    /// The same ring, the other way round from the same start.
    [[nodiscard]] Palette reversed() const;
    /// Each colour keeps its lightness.
    [[nodiscard]] Palette withHueShift(double degrees) const;

    bool operator==(const Palette&) const = default;
};

/// A palette that is `a` at amount 0 and `b` at 1.
Palette blended(const Palette& a, const Palette& b, double amount);

}  // namespace juliascope
