#include "viewer/painters/figure_finder.hpp"

namespace juliascope {

FigureFinder::FigureFinder() : worker_([this](const Scene& scene) { find(scene); }) {}

void FigureFinder::show(const Scene& scene) {
    Scene wanted;
    if (scene.figure.hasDynamics()) {
        wanted = scene;
        wanted.style = {};
    }
    if (wanted != wanted_) {
        wanted_ = wanted;
        worker_.post(wanted);
    }
    for (std::shared_ptr<const Findings>& found : worker_.take()) {
        shown_ = std::move(found);
    }
}

void FigureFinder::find(const Scene& scene) {
    // A moving seed must not call off every search, and a moving view need not call off any.
    const auto between = [&, age = Stopwatch()](double) {
        worker_.yieldIf(
            [&](const Scene& next) { return next.figure != scene.figure && age.seconds() > 0.2; });
    };
    latest_ = std::make_shared<const Findings>(Findings::of(scene, *latest_, between));
    worker_.deliver(latest_);
}

}  // namespace juliascope
