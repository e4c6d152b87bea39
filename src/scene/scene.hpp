#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "base/geometry.hpp"
#include "scene/figure.hpp"
#include "scene/formula.hpp"
#include "scene/grade.hpp"
#include "scene/style.hpp"
#include "scene/view.hpp"

namespace juliascope {

constexpr int maxIterations = 1'000'000'000;
constexpr int maxSamples = 256;
constexpr int maxDpi = 10'000;
/// A Fractint formula may have more than a typed one.
constexpr std::size_t mostSceneParameters = 12;
constexpr std::size_t longestCredit = 4000;  ///< In bytes.
constexpr int maxSide = 262'144;

/// Bounds each part of the seed. Within it, an orbit that has escaped never comes back.
constexpr double maxSeed = 1000;
constexpr double maxCenter = 1e6;
constexpr double maxParameter = 1e300;

/// What a pixel is: the start of an orbit, or the seed for the orbit of the critical point.
enum class Plane { Julia, Parameter };
constexpr std::array<std::string_view, 2> planeNames{"julia", "parameter"};

constexpr Plane otherPlane(Plane plane) {
    return plane == Plane::Julia ? Plane::Parameter : Plane::Julia;
}

/// Everything that decides a picture. Flags, files, the panel, undo and animation all produce one.
struct Scene {
    Point seed{Decimal(-0.8), Decimal(0.156)};
    View view;
    std::optional<int> iterations;  ///< Empty: as many as the picture needs.
    int samples = 16;               ///< At most this many a pixel.
    Style style;
    bool boundary = false;  ///< Plot the set itself over the picture.
    Formula formula;
    Size size{1920, 1080};
    Plane plane = Plane::Julia;  ///< In the parameter plane, the seed is only a marker.
    int dpi = 0;                 ///< For a print; 0 if the picture has no size on paper.
    ParameterValues parameters;  ///< Of the formula. Those that it leaves out have their defaults.
    bool smoothsEscape = true;   ///< By the formula's escape level, if it has one.
    Figure figure;
    Grade grade;
    bool alpha = false;  ///< A PNG is clear where the interior of every layer is.
    std::string credit;  ///< Whose picture it was made from, in their own words.

    /// The rows that the circumscribed view would need for pixels as fine as this frame's. The
    /// arithmetic must be able to tell that many apart.
    [[nodiscard]] double equivalentRows() const {
        return size.height * view.distortion.elongation();
    }

    /// The formula must be a typed one.
    [[nodiscard]] Family family() const { return formula.with(parameters); }

    [[nodiscard]] bool isParameterPlane() const { return plane == Plane::Parameter; }
    /// A formula without a seed has one plane of its own, and the other only leads back to that.
    [[nodiscard]] bool hasOtherPlane() const {
        return formula.usesSeed() ||
               isParameterPlane() != formula.definition()->isOfParameterPlane();
    }
    /// That of every pixel's orbit. It is empty in the parameter plane.
    [[nodiscard]] std::optional<Complex> commonSeed() const {
        return isParameterPlane() ? std::nullopt : std::optional(seed.value());
    }
    /// Fractint leaves the first step out of its counts, except in the Julia sets of its less usual
    /// types.
    [[nodiscard]] int uncountedSteps() const {
        if (formula.isFractints()) {
            return formula.definition()->uncountedSteps;
        }
        return isParameterPlane() || formula.has(Ability::Quadratic) ? 1 : 0;
    }

    bool operator==(const Scene&) const = default;
};

}  // namespace juliascope
