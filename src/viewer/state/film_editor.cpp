#include "viewer/state/film_editor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "travel/zoom_loop.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {
namespace {

constexpr double usualGapSeconds = 3;

/// A film changes everything about the picture but its size.
Scene atSizeOf(Scene scene, const Scene& other) {
    scene.size = other.size;
    scene.dpi = other.dpi;
    return scene;
}

bool isShown(const Keyframe& keyframe, const Scene& scene) {
    return atSizeOf(keyframe.scene, scene) == scene;
}

/// `film` with a recorded flight on its end.
Film withFlight(Film film, std::span<const Keyframe> flight) {
    double start = film.keyframes.empty() ? 0 : film.end() + usualGapSeconds;
    // One that sets out from the film's end goes straight on from there.
    if (!film.keyframes.empty() && film.keyframes.back().scene == flight.front().scene) {
        start = film.end();
        film.keyframes.back().hold += flight.front().hold;
        flight = flight.subspan(1);
    }
    for (Keyframe keyframe : flight) {
        keyframe.time += start;
        if (film.keyframes.size() < maxKeyframes) {
            film.insert(keyframe);
        }
    }
    return film;
}

}  // namespace

FilmEditor::FilmEditor(ViewerState& state)
    : state_(state), document_(state.document), player_(state.motion.driver) {}

/// Where the film has been scrubbed to, if that is between two keyframes, and otherwise at its end.
void FilmEditor::addKeyframe() {
    const Film& film = *document_.film();
    const bool isFirst = film.keyframes.empty();
    const double now = player_.time();
    const bool isBetween = !isFirst && now > 0 && now < film.keyframes.back().time &&
                           std::ranges::count(film.keyframes, now, &Keyframe::time) == 0;
    const double atEnd = isFirst ? 0 : film.end() + usualGapSeconds;
    if (insert({isBetween ? now : atEnd, document_.scene(), Ease::Smooth})) {
        state_.ui.layout.timeline = state_.ui.layout.timeline || isFirst;
        state_.notices.tell(fmt::format("Keyframe {}", chosen_ + 1));
    }
}

void FilmEditor::updateKeyframe() {
    const std::size_t index = chosen(*document_.film()).value();
    player_.stop(document_.film()->keyframes[index].time);
    document_.editFilm([&](Film& film) { film.keyframes[index].scene = document_.scene(); });
    state_.notices.tell(fmt::format("Keyframe {} has this scene now", index + 1));
}

/// Halfway to the next.
void FilmEditor::duplicateKeyframe() {
    const Film& film = *document_.film();
    const std::size_t next = chosen(film).value() + 1;
    Keyframe copy = film.keyframes[next - 1];
    copy.time = next < film.keyframes.size() ? std::midpoint(copy.time, film.keyframes[next].time)
                                             : film.end() + usualGapSeconds;
    insert(copy);
}

/// False if the film has no room for it.
bool FilmEditor::insert(const Keyframe& keyframe) try {
    document_.editFilm([&](Film& film) { chosen_ = film.insert(keyframe); });
    player_.stop(document_.film()->keyframes.at(chosen_).time);
    return true;
} catch (const InputError& error) {
    state_.notices.warn(fmt::format("Not added, since {}.", error.what()));
    return false;
}

/// If it is on screen, its neighbour comes in its place.
void FilmEditor::deleteKeyframe() {
    const SharedFilm before = document_.film();
    const std::vector<Keyframe>& keyframes = before->keyframes;
    const std::size_t index = chosen(*before).value();
    if (keyframes.size() > 1 && isShown(keyframes[index], document_.scene())) {
        goTo(index + 1 < keyframes.size() ? index + 1 : index - 1);
    }
    document_.editFilm([&](Film& film) {
        film.keyframes.erase(film.keyframes.begin() + static_cast<std::ptrdiff_t>(index));
    });
    chosen_ = index;
    findPlace();
}

void FilmEditor::clear() {
    leaveFilm({});
    document_.setFilm(Film());
    state_.notices.tell("The film is empty. Undo brings it back.");
}

void FilmEditor::togglePlaying() {
    if (player_.playing()) {
        return player_.stop(player_.time());
    }
    takeOverScene();
    player_.play(*document_.film());
}

void FilmEditor::toggleRecording() {
    if (recording_) {
        return finishRecording();
    }
    player_.stop(player_.time());
    recording_.emplace(document_.scene());
    recorded_ = document_.film();
    recordingStart_ = state_.now;
    state_.ui.layout.timeline = true;
}

void FilmEditor::findZoomLoop() {
    document_.stopMoving();
    const auto search =
        [this, scene = document_.scene()](const ProgressReport& report) -> Finder::Conclusion {
        try {
            return [this, loop = zoomLoop(scene, report)]() mutable {
                loop.framesPerSecond = document_.film()->framesPerSecond;
                loop.shutter = document_.film()->shutter;
                openAndPlay(loop);
            };
        } catch (const InputError& error) {
            throw InputError(fmt::format("No loop here: {}.", error.what()));
        }
    };
    state_.finder.start("Looking for a loop", search);
}

void FilmEditor::restyle() {
    player_.stop(player_.time());
    document_.editFilm([&](Film& film) {
        for (Keyframe& keyframe : film.keyframes) {
            keyframe.scene.style = document_.scene().style;
            keyframe.scene.grade = document_.scene().grade;
        }
    });
    state_.notices.tell("Every keyframe has these colours now. Undo brings the others back.");
}

void FilmEditor::append(const Film& more) {
    const Film& film = *document_.film();
    if (film.keyframes.size() + more.keyframes.size() > maxKeyframes) {
        throw InputError(fmt::format("a film has at most {} keyframes", maxKeyframes));
    }
    document_.setFilm(withFlight(film, more.keyframes), Cause::Film);
}

void FilmEditor::open(const Film& film) {
    finishRecording();
    takeFilm(film, Cause::Jump);
}

void FilmEditor::openAndPlay(const Film& film) {
    finishRecording();
    document_.stopMoving();
    takeOverScene();
    takeFilm(film, Cause::Film);
    player_.play(film);
}

/// True if the document's film is the user's own, and so is kept as earlier work.
bool FilmEditor::leaveFilm(const Film& next) {
    const Film& film = *document_.film();
    if (!isUsersFilm(film) || film == next) {
        return false;
    }
    state_.requests.workToKeep.push_back(state_.workspace());
    return true;
}

void FilmEditor::takeFilm(const Film& film, Cause cause) {
    if (leaveFilm(film)) {
        state_.notices.report(
            "This film has taken the place of yours. Undo or Ctrl+R brings yours back.");
    }
    if (cause == Cause::Jump) {
        const Scene& first = film.keyframes.at(0).scene;
        state_.open(atSizeOf(first, document_.scene()));
        document_.edit(Cause::Hand, [&](Scene& scene) { scene = atSizeOf(scene, first); });
    }
    document_.setFilm(film, cause);
    state_.ui.layout.timeline = true;
    chosen_ = 0;
    player_.stop(0);
}

void FilmEditor::findPlace() {
    const std::vector<Keyframe>& keyframes = document_.film()->keyframes;
    const auto isOnScreen = [&](const Keyframe& one) { return isShown(one, document_.scene()); };
    if (chosen_ >= keyframes.size() || !isOnScreen(keyframes[chosen_])) {
        const auto shown = std::ranges::find_if(keyframes, isOnScreen);
        chosen_ = shown != keyframes.end() ? shown - keyframes.begin() : chosen_;
    }
    const std::optional<std::size_t> index = chosen(*document_.film());
    player_.stop(index ? keyframes[*index].time : 0);
}

void FilmEditor::retime(double seconds) {
    player_.stop(player_.time() * seconds / document_.film()->duration());
    document_.setFilm(document_.film()->lasting(seconds));
}

std::optional<std::size_t> FilmEditor::chosen(const Film& film) const {
    return film.keyframes.empty() ? std::nullopt
                                  : std::optional(std::min(chosen_, film.keyframes.size() - 1));
}

void FilmEditor::goTo(std::size_t index) {
    const Keyframe keyframe = document_.film()->keyframes.at(index);
    chosen_ = index;
    state_.open(atSizeOf(keyframe.scene, document_.scene()));
    player_.stop(keyframe.time);
}

void FilmEditor::move(double time) {
    document_.editFilm([&](Film& film) { chosen_ = film.move(chosen(film).value(), time); });
    player_.stop(document_.film()->keyframes.at(chosen_).time);
}

void FilmEditor::scrub(double time) {
    takeOverScene();
    player_.seek(time);
}

void FilmEditor::takeOverScene() {
    state_.finder.cancel();
    state_.motion.cyclePalette = false;
    if (player_.playback() == nullptr) {
        document_.stopMoving();
    }
}

void FilmEditor::advance(double seconds) {
    if (recording_) {
        const std::size_t before = recording_->keyframes().size();
        recording_->note(document_.scene(), state_.now - recordingStart_);
        const std::size_t count = recording_->keyframes().size();
        if (count != before) {
            recorded_ = withFlight(*document_.film(), recording_->keyframes());
        }
        if (document_.film()->keyframes.size() + count + 1 >= maxKeyframes) {
            finishRecording();
            state_.notices.warn(fmt::format("The film is full, with {} keyframes.", maxKeyframes));
        }
    }
    if (const std::optional<Scene> frame = player_.advance(document_, seconds)) {
        document_.edit(Cause::Film, [&](Scene& scene) { scene = atSizeOf(*frame, scene); });
        played_ = frame->style;
    }
    traceSeed();
}

void FilmEditor::traceSeed() {
    if (tracing_ && tracing_->ready()) {
        seedPaths_ = std::exchange(tracing_, std::nullopt)->take();
    }
    const SharedFilm film = state_.ui.layout.timeline ? document_.film() : SharedFilm();
    if (tracing_ || std::exchange(traced_, film) == film) {
        return;
    }
    if (film->keyframes.empty()) {
        return seedPaths_.clear();
    }
    tracing_.emplace(
        [film](const ProgressReport& report) { return Timeline(*film).seedPaths(report); });
}

void FilmEditor::finishRecording() {
    std::optional<Recording> recording = std::exchange(recording_, std::nullopt);
    if (!recording) {
        return;
    }
    document_.stopMoving();
    recording->finish(document_.scene(), state_.now - recordingStart_);
    document_.setFilm(withFlight(*document_.film(), recording->keyframes()));
    chosen_ = document_.film()->keyframes.size() - 1;
    findPlace();
    state_.notices.tell(fmt::format("Recorded {} keyframes", recording->keyframes().size()));
}

std::optional<double> FilmEditor::recordedSeconds() const {
    return recording_ ? std::optional(state_.now - recordingStart_) : std::nullopt;
}

}  // namespace juliascope
