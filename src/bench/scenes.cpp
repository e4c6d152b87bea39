#include "bench/scenes.hpp"

#include "formats/catalog.hpp"

namespace juliascope {
namespace {

Scene plainScene(std::string_view seed, std::string_view center, double span, int limit) {
    Scene scene = plainDefaultScene();
    scene.seed = Point::parse(seed).value();
    scene.view = {Point::parse(center).value(), Decimal(span)};
    scene.iterations = limit;
    scene.samples = 1;
    return scene;
}

Scene deepScene(std::string_view preset) {
    Scene scene = presetScene(preset);
    scene.style = plainDefaultScene().style;
    scene.samples = 1;
    return scene;
}

}  // namespace

std::vector<BenchScene> benchScenes() {
    return {
        {"spiral", plainScene("-0.8+0.156i", "0", 2.4, 1000)},
        {"off-centre", plainScene("-0.8+0.156i", "0.9-0.1i", 1, 1000)},
        {"rabbit", plainScene("-0.123+0.745i", "0", 2.4, 5000)},
        {.name = "siegel",
         .scene = plainScene("-0.3905408702184-0.586787907346969i", "-0.37-0.34i", 0.1, 5000),
         .allInside = true},
        {.name = "deep-100", .scene = deepScene("deep-100"), .deep = true},
        {.name = "deep-1000", .scene = deepScene("deep-1000"), .deep = true},
    };
}

}  // namespace juliascope
