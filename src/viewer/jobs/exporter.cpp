#include "viewer/jobs/exporter.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "export/movie.hpp"
#include "export/picture.hpp"
#include "formats/outputs/video.hpp"
#include "formats/readers.hpp"

namespace juliascope {
namespace {

Movie movieOf(const ViewerState& state) {
    const Document& document = state.document;
    Film film = document.savedFilm();
    if (film.keyframes.empty()) {
        film.keyframes = {{0, document.savedScene()}};
    }
    FormulaCodes formulas;
    for (const Keyframe& keyframe : film.keyframes) {
        if (!document.formulas.canDraw(keyframe.scene)) {
            throw InputError(fmt::format(
                "the film needs the formula {}; open that file, and mend it if it fails",
                keyframe.scene.formula.name()));
        }
        formulas[keyframe.scene.formula] = document.formulas.workingFor(keyframe.scene);
    }
    const auto frames =
        static_cast<int>(std::lround(state.ui.exports.seconds * film.framesPerSecond));
    return {film.keyframes.size() > 1 ? Animation(film)
                                      : Animation({film.keyframes.front().scene}, film.loop,
                                                  std::max(frames, 1), film.shutter),
            document.scene().size, film.framesPerSecond, formulas};
}

}  // namespace

Shot Exporter::shotOf(const ViewerState& state) {
    const Document& document = state.document;
    Shot shot{{document.savedScene(), document.formulas.workingFor(document.scene())}};
    if (std::optional<Exposure> fainter = state.fainter()) {
        fainter->scene.size = document.scene().size;
        const Request other{document.formulas.pinned(fainter->scene),
                            document.formulas.workingFor(fainter->scene)};
        shot.parts = {{shot.request, 1 - fainter->share}, {other, fainter->share}};
    }
    return shot;
}

PixelFormat Exporter::formatOf(const ViewerState& state) {
    return state.ui.exports.sixteenBits ? PixelFormat::Rgb16 : PixelFormat::Rgb8;
}

Exporter::Job Exporter::picture(const ViewerState& state) {
    const auto write = [shot = shotOf(state), format = formatOf(state)](
                           const Destination& to, Renderer& renderer,
                           const ProgressReport& report) {
        OutputFile file = to.open(OutputKind::Picture);
        writePicture(renderer, shot, format, file, report);
        return file.path();
    };
    return {"Saving the picture", write, {state.ui.exports.jpeg ? "julia.jpg" : "julia.png"}};
}

Exporter::Job Exporter::video(const ViewerState& state) {
    const auto write = [movie = movieOf(state), deep = state.ui.exports.tenBits](
                           const Destination& to, Renderer& renderer,
                           const ProgressReport& report) {
        const std::string extension = extensionOf(to.path);
        if (std::ranges::count(videoExtensions, extension) == 0) {
            fs::path folder = unusedPath(to.path);
            const PixelFormat format = deep ? PixelFormat::Rgb16 : PixelFormat::Rgb8;
            writeFrames(renderer, movie, folder, {}, format, report);
            return folder;
        }
        OutputFile file = to.open(OutputKind::Video);
        writeVideo(renderer, movie, file, {extension, deep}, report);
        return file.path();
    };
    const int kind = state.ui.exports.videoKind;
    const std::string_view ending =
        kind < std::ssize(videoExtensions) ? videoExtensions.at(kind) : "-frames";
    return {"Making the video", write, {fmt::format("julia{}", ending)}};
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
        sinceStart_.lap();
        task_.emplace([device, job = jobs_.front()](const ProgressReport& report) {
            ProgramLibrary programs(Compute(device).withOwnQueue(MemoryBudget::exportShare));
            Renderer renderer(programs, RenderOptions::besideWindow());
            return job.write(job.destination, renderer, report);
        });
    }
    state.ui.exporting = {jobs_.front().name, task_->share(), jobs_.size() - 1};
    if (const double share = task_->share(); share > 0.01 && sinceStart_.seconds() > 2) {
        state.ui.exporting->timeLeft = Seconds(sinceStart_.seconds() * (1 - share) / share);
    }
    return true;
}

void Exporter::report(ViewerState& state) {
    Notices& notices = state.notices;
    try {
        const fs::path written = task_->take();
        notices.tell("Saved " + fs::absolute(written).string());
        if (holds(written, FileContent::Scene)) {
            state.ui.files.used.push_back(written);
        }
    } catch (const Cancelled&) {
        notices.tell("Cancelled");
    } catch (const std::exception& error) {
        // The window stays, or the message and the unsaved scene would go with it.
        const bool wasQuitting = std::exchange(state.requests.quits, 0) > 0;
        if (!wasQuitting) {
            state.requests.failedSaveTime = state.now;
        }
        notices.alarm(describe(error) +
                      (wasQuitting ? "; not quitting, since it is not saved" : ""));
    }
}

}  // namespace juliascope
