#include "scene/palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <charconv>
#include <cmath>
#include <numeric>
#include "scene/oklab.hpp"

namespace juliascope {
namespace {

Light mixInOklab(const Light& a, const Light& b, double amount) {
    const Oklab from = Oklab::of(a);
    const Oklab to = Oklab::of(b);
    Light light = Oklab{std::lerp(from.lightness, to.lightness, amount),
                        from.tint + amount * (to.tint - from.tint)}
                      .light();
    for (double& level : light) {
        level = std::clamp(level, 0.0, 1.0);
    }
    return light;
}

/// Adds the stops that are needed between two, in order.
void traceBetween(const ColorStop& from, const ColorStop& to,
                  const std::function<Color(double)>& colorAt, int halvings,
                  std::vector<ColorStop>& stops) {
    constexpr int visibleLevels = 2;
    const auto straysAt = [&](double share) {
        const Color wanted = colorAt(std::lerp(from.position, to.position, share));
        const Color blend = toColor(mixInOklab(toLight(from.color), toLight(to.color), share));
        return !std::ranges::equal(wanted, blend,
                                   [](int a, int b) { return std::abs(a - b) <= visibleLevels; });
    };
    if (halvings == 0 || to.position - from.position < 1e-3 ||
        std::ranges::none_of(std::array{0.25, 0.5, 0.75}, straysAt)) {
        return;
    }
    const double position = std::midpoint(from.position, to.position);
    const ColorStop middle{position, colorAt(position)};
    traceBetween(from, middle, colorAt, halvings - 1, stops);
    stops.push_back(middle);
    traceBetween(middle, to, colorAt, halvings - 1, stops);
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

Light toLight(Color color) {
    Light light{};
    std::ranges::transform(color, light.begin(),
                           [](std::uint8_t level) { return srgbToLinear(level / 255.0); });
    return light;
}

Color toColor(const Light& light) {
    Color color{};
    std::ranges::transform(light, color.begin(), [](double linear) {
        return static_cast<std::uint8_t>(
            std::lround(255 * linearToSrgb(std::clamp(linear, 0.0, 1.0))));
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

Palette Palette::traced(std::string name, const std::vector<ColorStop>& knots,
                        const std::function<Color(double)>& colorAt) {
    const int halvings = std::min(static_cast<int>(std::bit_width(maxStops / knots.size())) - 1, 6);
    Palette palette{std::move(name), {}};
    for (std::size_t index = 0; index < knots.size(); ++index) {
        ColorStop next = knots[(index + 1) % knots.size()];
        next.position += index + 1 == knots.size() ? 1 : 0;
        palette.stops.push_back(knots[index]);
        traceBetween(knots[index], next, colorAt, halvings, palette.stops);
    }
    for (ColorStop& stop : palette.stops) {
        stop.position -= stop.position > 1 ? 1 : 0;
    }
    std::ranges::stable_sort(palette.stops, {}, &ColorStop::position);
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

Palette Palette::reversed() const {
    Palette palette{name, {stops.rbegin(), stops.rend()}};
    for (ColorStop& stop : palette.stops) {
        stop.position = 1 - stop.position;
    }
    // A colour at the very start stays there, unless it is one side of a hard step.
    if (stops.front().position == 0 && stops.back().position < 1 &&
        (stops.size() == 1 || stops[1].position > 0)) {
        palette.stops.pop_back();
        palette.stops.insert(palette.stops.begin(), stops.front());
    }
    return palette;
}

Palette Palette::withHueShift(double degrees) const {
    Palette palette = *this;
    for (ColorStop& stop : palette.stops) {
        Oklab color = Oklab::of(stop.color);
        color.tint *= std::polar(1.0, degrees * std::numbers::pi / 180);
        stop.color = color.color();
    }
    return palette;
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
