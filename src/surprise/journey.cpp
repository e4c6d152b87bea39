#include "surprise/journey.hpp"

#include "formats/catalog.hpp"

namespace juliascope {
namespace {

Scene wholeOf(Scene scene) {
    const double rotation = scene.view.rotation;
    scene.view = wholeView(scene.formula, scene.plane);
    scene.view.rotation = rotation;
    for (Layer& layer : scene.style.layers) {
        if (layer.rank) {
            layer.rank = 0;  // See automaticRank.
        }
    }
    return scene;
}

/// A very deep view speeds up.
double secondsFor(const Scene& scene, double doublingsPerSecond) {
    constexpr double longest = 25;
    const double doublings = std::abs(wholeOf(scene).view.span.log2() - scene.view.span.log2());
    return std::round(std::min(1.5 + doublings / doublingsPerSecond, longest));
}

}  // namespace

Film journeyBetween(const Scene& from, const Scene& to) {
    constexpr double morphSeconds = 5;
    constexpr double restSeconds = 4;
    const double risen = secondsFor(from, 9);
    const double morphed = risen + morphSeconds;
    return {{{0, from},
             {risen, wholeOf(from), Ease::Smooth},
             {morphed, wholeOf(to), Ease::Smooth},
             {morphed + secondsFor(to, 3.5), to, Ease::Smooth, restSeconds}}};
}

}  // namespace juliascope
