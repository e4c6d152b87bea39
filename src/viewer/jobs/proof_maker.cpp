#include "viewer/jobs/proof_maker.hpp"

#include "compute/opencl.hpp"
#include "export/picture.hpp"
#include "viewer/jobs/exporter.hpp"

namespace juliascope {

bool ProofMaker::update(ViewerState& state, const Device& device) {
    Proof& proof = state.ui.proof;
    if (state.ui.overlay != Overlay::Proof || !state.document.canDraw()) {
        drawing_.reset();
        timing_.reset();
        studio_.reset();
        scene_.reset();
        proof.picture.reset();
        return false;
    }
    const Scene& scene = state.document.scene();
    const bool changes =
        proof.room.area() > 0 && (scene != scene_ || proof.partOf(scene.size) != part_);
    if (changes) {
        start(state, device);
    }
    if (const PixelFormat format = Exporter::formatOf(state);
        std::exchange(format_, format) != format) {
        timing_.reset();
        proof.exportTime.reset();
    }
    const bool hasNews = takeResults(proof);
    if (proof.isCurrent && !proof.exportTime && !timing_ && proof.problem.empty()) {
        timing_.emplace(
            [this, shot = Exporter::shotOf(state), format = format_](const ProgressReport& report) {
                return estimatePictureTime(studio_.value().renderer, shot, format, report);
            });
    }
    return changes || hasNews;
}

void ProofMaker::start(ViewerState& state, const Device& device) {
    Proof& proof = state.ui.proof;
    timing_.reset();
    drawing_.reset();
    if (std::exchange(scene_, state.document.scene()) != state.document.scene()) {
        proof.exportTime.reset();
    }
    part_ = proof.partOf(scene_->size);
    proof.isCurrent = false;
    proof.problem.clear();
    drawing_.emplace(
        [this, device, shot = Exporter::shotOf(state), part = part_](const ProgressReport& report) {
            Renderer& renderer = (studio_ ? *studio_ : studio_.emplace(device)).renderer;
            return RgbPicture{part.size, drawPart(renderer, shot, part, report)};
        });
}

bool ProofMaker::takeResults(Proof& proof) try {
    if (drawing_ && drawing_->ready()) {
        proof.picture =
            std::make_shared<const RgbPicture>(std::exchange(drawing_, std::nullopt)->take());
        proof.isCurrent = true;
        return true;
    }
    if (timing_ && timing_->ready()) {
        proof.exportTime = std::exchange(timing_, std::nullopt)->take();
        return true;
    }
    return false;
} catch (const std::exception& error) {
    proof.problem = describe(error);
    return true;
}

}  // namespace juliascope
