#include "scene/oklab.hpp"

#include <algorithm>
#include <glm/glm.hpp>

namespace juliascope {
namespace {

// glm reads each group of three as a column, so these are applied from the right.
constexpr glm::dmat3 lightToCones{0.4122214708, 0.5363325363, 0.0514459929,  //
                                  0.2119034982, 0.6806995451, 0.1073969566,  //
                                  0.0883024619, 0.2817188376, 0.6299787005};
constexpr glm::dmat3 conesToLab{0.2104542553, 0.7936177850,  -0.0040720468,  //
                                1.9779984951, -2.4285922050, 0.4505937099,   //
                                0.0259040371, 0.7827717662,  -0.8086757660};

/// The largest share of its tint that sRGB can show.
double shareInGamut(const Oklab& color) {
    const auto fits = [&](double share) {
        return std::ranges::all_of(Oklab{color.lightness, share * color.tint}.light(),
                                   [](double level) { return level > -1e-4 && level < 1.0001; });
    };
    double share = fits(1) ? 1 : 0;
    for (int halvings = 1; halvings <= 12 && share < 1; ++halvings) {
        const double step = std::ldexp(1, -halvings);
        share += fits(share + step) ? step : 0;
    }
    return share;
}

}  // namespace

Oklab Oklab::of(const Light& light) {
    const glm::dvec3 cones = glm::dvec3(light[0], light[1], light[2]) * lightToCones;
    const glm::dvec3 lab =
        glm::dvec3(std::cbrt(cones.x), std::cbrt(cones.y), std::cbrt(cones.z)) * conesToLab;
    return {lab.x, {lab.y, lab.z}};
}

Oklab Oklab::of(Color color) {
    return of(toLight(color));
}

Oklab Oklab::vivid(double lightness, double hue, double share) {
    constexpr double mostChroma = 0.33;
    const Oklab fullest{lightness, std::polar(mostChroma, hue * std::numbers::pi / 180)};
    return {lightness, share * shareInGamut(fullest) * fullest.tint};
}

Light Oklab::light() const {
    static const glm::dmat3 labToCones = glm::inverse(conesToLab);
    static const glm::dmat3 conesToLight = glm::inverse(lightToCones);
    const glm::dvec3 roots = glm::dvec3(lightness, tint.real(), tint.imag()) * labToCones;
    const glm::dvec3 levels = roots * roots * roots * conesToLight;
    return {levels.x, levels.y, levels.z};
}

Color Oklab::color() const {
    return toColor(Oklab{lightness, shareInGamut(*this) * tint}.light());
}

}  // namespace juliascope
