#include "viewer/exporter.hpp"

#include <cmath>

#include <fmt/format.h>

#include "export/movie.hpp"
#include "export/picture.hpp"
#include "formats/video.hpp"

namespace juliascope {
namespace {

Scene sizedForExport(Scene scene, const ViewerState& state) {
    scene.size = state.exports.size.value_or(state.scene.size);
    return scene;
}

}  // namespace

void Exporter::addPicture(const ViewerState& state) {
    const Request request{sizedForExport(state.scene, state), state.formulaFile.working};
    const PixelFormat format = state.exports.sixteenBits ? PixelFormat::Rgb16 : PixelFormat::Rgb8;
    jobs_.push_back(
        {"Saving the picture", [request, format](Renderer& renderer, const ProgressReport& report) {
             OutputFile file("julia.png", OutputFile::Old::Keep);
             const bool precise = writePicture(renderer, request, format, file, report);
             return Written{file.path(), precise};
         }});
}

void Exporter::addVideo(const ViewerState& state) {
    const ExportPlan& plan = state.exports;
    std::vector<Scene> keys = plan.keyframes.empty() ? std::vector{state.scene} : plan.keyframes;
    keys.front() = sizedForExport(keys.front(), state);
    const auto frames = static_cast<int>(std::lround(plan.seconds * plan.framesPerSecond));
    const Movie movie{{keys, plan.loop, frames}, plan.framesPerSecond, state.formulaFile.working};
    jobs_.push_back(
        {"Making the video",
         [movie, kind = plan.videoKind](Renderer& renderer, const ProgressReport& report) {
             if (kind == std::ssize(videoExtensions)) {
                 const fs::path folder = unusedPath("julia-frames");
                 return Written{folder, writeFrames(renderer, movie, folder, {}, report)};
             }
             OutputFile file(fmt::format("julia{}", videoExtensions.at(kind)),
                             OutputFile::Old::Keep);
             const bool precise =
                 writeVideo(renderer, movie, file, videoExtensions.at(kind), report);
             return Written{file.path(), precise};
         }});
}

void Exporter::cancel() {
    if (task_) {
        task_->cancel();
    }
    jobs_.resize(task_ ? 1 : 0);
}

bool Exporter::update(ViewerState& state, const Device& device) {
    if (jobs_.empty()) {
        return false;
    }
    if (task_ && task_->ready()) {
        report(state.notices);
        task_.reset();
        jobs_.pop_front();
    }
    state.exports.running.reset();
    if (jobs_.empty()) {
        return true;
    }
    if (!task_) {
        share_ = 0;
        task_.emplace([this, device, write = jobs_.front().write](const std::stop_token& stop) {
            ProgramLibrary programs{Compute(device)};
            Renderer renderer(programs);
            return write(renderer, [&](double share) {
                throwIfCancelled(stop);
                share_ = share;
            });
        });
    }
    state.exports.running = {jobs_.front().name, share_, jobs_.size() - 1};
    return true;
}

void Exporter::report(Notices& notices) {
    try {
        const Written written = task_->take();
        notices.tell("Saved " + fs::absolute(written.path).string());
        if (!written.precise) {
            notices.warn(fmt::format("Careful: {}.", lostPrecisionWarning));
        }
    } catch (const Cancelled&) {
        notices.tell("Cancelled");
    } catch (const std::exception& error) {
        notices.warn(describe(error));
    }
}

}  // namespace juliascope
