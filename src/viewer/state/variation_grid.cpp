#include "viewer/state/variation_grid.hpp"

#include "formats/native/scene_file.hpp"

namespace juliascope {

void VariationGrid::update(const Scene& scene) {
    if (auto wanted = std::tuple(scene, leeway, round_); wanted != askedFor_) {
        askedFor_ = std::move(wanted);
        scenes_.clear();
        task_.emplace([scene, leeway = leeway, round = round_](const ProgressReport& report) {
            return variationsOf(scene, leeway, std::hash<std::string>()(formatScene(scene)) + round,
                                report);
        });
    }
    if (task_ && task_->ready()) {
        scenes_ = std::exchange(task_, std::nullopt)->take();
    }
}

void VariationGrid::stop() {
    askedFor_.reset();
    task_.reset();
}

}  // namespace juliascope
