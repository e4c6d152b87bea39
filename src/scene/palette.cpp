#include "scene/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <glm/glm.hpp>

namespace juliascope {
namespace {

// The matrices of Björn Ottosson's OKLab. glm reads each group of three as a column, so they are
// applied from the right. Its second matrix is linear, and a blend is the same without it.
constexpr glm::dmat3 lightToCones{0.4122214708, 0.5363325363, 0.0514459929,  //
                                  0.2119034982, 0.6806995451, 0.1073969566,  //
                                  0.0883024619, 0.2817188376, 0.6299787005};

glm::dvec3 toPerceptual(const Light& light) {
    const glm::dvec3 cones = glm::dvec3(light[0], light[1], light[2]) * lightToCones;
    return {std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)};
}

Light mixInOklab(const Light& a, const Light& b, double amount) {
    const glm::dvec3 mixed = glm::mix(toPerceptual(a), toPerceptual(b), amount);
    const glm::dvec3 light = glm::clamp(mixed * mixed * mixed * glm::inverse(lightToCones), 0., 1.);
    return {light.x, light.y, light.z};
}

Light toLight(Color color) {
    Light light{};
    std::ranges::transform(color, light.begin(),
                           [](std::uint8_t level) { return srgbToLinear(level / 255.0); });
    return light;
}

}  // namespace

std::optional<Color> parseHexColor(std::string_view text) {
    unsigned value = 0;
    const char* end = text.data() + text.size();
    if (text.size() != 7 || text[0] != '#' ||
        std::from_chars(&text[1], end, value, 16).ptr != end) {
        return std::nullopt;
    }
    return Color{static_cast<std::uint8_t>(value >> 16), static_cast<std::uint8_t>(value >> 8),
                 static_cast<std::uint8_t>(value)};
}

std::string hexColor(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}", color[0], color[1], color[2]);
}

double srgbToLinear(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

double linearToSrgb(double linear) {
    return linear <= 0.0031308 ? linear * 12.92 : 1.055 * std::pow(linear, 1 / 2.4) - 0.055;
}

Color toColor(const Light& light) {
    Color color{};
    std::ranges::transform(light, color.begin(), [](double linear) {
        return static_cast<std::uint8_t>(std::lround(255 * linearToSrgb(linear)));
    });
    return color;
}

Palette Palette::evenlySpaced(std::string name, const std::vector<Color>& colors) {
    Palette palette{std::move(name), {}};
    for (const Color& color : colors) {
        const auto index = static_cast<double>(palette.stops.size());
        palette.stops.push_back({index / static_cast<double>(colors.size()), color});
    }
    return palette;
}

Light Palette::at(double position) const {
    position -= std::floor(position);
    const auto next = std::ranges::upper_bound(stops, position, {}, &ColorStop::position);
    const ColorStop& before = next == stops.begin() ? stops.back() : *std::prev(next);
    const ColorStop& after = next == stops.end() ? stops.front() : *next;
    const double from = before.position - (next == stops.begin() ? 1 : 0);
    const double to = after.position + (next == stops.end() ? 1 : 0);
    return mixInOklab(toLight(before.color), toLight(after.color), (position - from) / (to - from));
}

Palette blended(const Palette& a, const Palette& b, double amount) {
    if (a == b || amount <= 0 || amount >= 1) {
        return amount >= 1 ? b : a;
    }
    std::vector<Color> colors(256);
    for (std::size_t index = 0; index < colors.size(); ++index) {
        const double position = static_cast<double>(index) / static_cast<double>(colors.size());
        colors[index] = toColor(mixInOklab(a.at(position), b.at(position), amount));
    }
    return Palette::evenlySpaced("blend", colors);
}

}  // namespace juliascope
