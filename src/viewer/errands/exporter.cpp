#include "viewer/errands/exporter.hpp"

#include <cmath>

#include <fmt/format.h>

#include "export/movie.hpp"
#include "export/picture.hpp"
#include "formats/video.hpp"

namespace juliascope {

void Exporter::addPicture(const ViewerState& state) {
    const Document& document = state.document;
    const Request request{document.scene, document.formulas.workingFor(document.scene)};
    const PixelFormat format =
        state.ui.exports.sixteenBits ? PixelFormat::Rgb16 : PixelFormat::Rgb8;
    jobs_.push_back(
        {"Saving the picture", [request, format](Renderer& renderer, const ProgressReport& report) {
             OutputFile file("julia.png", OutputFile::Old::Keep);
             const bool precise = writePicture(renderer, request, format, file, report);
             return Written{file.path(), precise};
         }});
}

void Exporter::addVideo(const ViewerState& state) {
    const Document& document = state.document;
    const Film& film = document.film;
    std::vector<Scene> keys = film.keyframes.empty() ? std::vector{document.scene} : film.keyframes;
    keys.front().size = document.scene.size;
    const auto frames = static_cast<int>(std::lround(film.seconds * film.framesPerSecond));
    const Movie movie{{keys, film.loop, frames},
                      film.framesPerSecond,
                      document.formulas.workingFor(keys.front())};
    jobs_.push_back(
        {"Making the video", [movie, kind = state.ui.exports.videoKind](
                                 Renderer& renderer, const ProgressReport& report) {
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
        report(state);
        task_.reset();
        jobs_.pop_front();
    }
    state.ui.exporting.reset();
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
    state.ui.exporting = {jobs_.front().name, share_, jobs_.size() - 1};
    return true;
}

void Exporter::report(ViewerState& state) {
    Notices& notices = state.notices;
    try {
        const Written written = task_->take();
        notices.tell("Saved " + fs::absolute(written.path).string());
        if (!written.precise) {
            notices.warn(fmt::format("Careful: {}.", lostPrecisionWarning));
        }
    } catch (const Cancelled&) {
        notices.tell("Cancelled");
    } catch (const std::exception& error) {
        // The window stays, or the message and the unsaved scene would go with it.
        const bool wasQuitting = std::exchange(state.requests.quits, 0) > 0;
        if (!wasQuitting) {
            state.requests.sinceFailedSave.emplace();
        }
        notices.alarm(describe(error) +
                      (wasQuitting ? "; not quitting, since it is not saved" : ""));
    }
}

}  // namespace juliascope
