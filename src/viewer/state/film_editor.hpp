#pragma once

#include "travel/recording.hpp"
#include "viewer/state/player.hpp"

namespace juliascope {

struct ViewerState;

/// What the timeline does to the document's film, and to its scene.
class FilmEditor {
public:
    using SeedPaths = std::vector<std::vector<Complex>>;

    explicit FilmEditor(ViewerState& state);

    // What the commands of the same names do.
    void addKeyframe();
    void updateKeyframe();
    void duplicateKeyframe();
    void deleteKeyframe();
    void clear();
    void togglePlaying();
    void toggleRecording();
    void findZoomLoop();
    void restyle();

    /// Puts its keyframes on the end of the document's film. Throws InputError if that is full.
    void append(const Film& more);

    /// Takes the place of the document's film, and shows its start.
    void open(const Film& film);
    /// The same, but it plays at once, and all of that is one step to undo.
    void openAndPlay(const Film& film);
    /// After an undo: chooses the keyframe that is on screen, if one is.
    void findPlace();
    /// Plays all of it faster or slower.
    void retime(double seconds);

    /// The keyframe that is being edited; empty if there is none.
    [[nodiscard]] std::optional<std::size_t> chosen(const Film& film) const;
    /// Chooses a keyframe, and shows its scene.
    void goTo(std::size_t index);
    /// Gives the chosen keyframe another time.
    void move(double time);
    void scrub(double time);

    /// Plays and records.
    void advance(double seconds);
    void finishRecording();
    /// The document's film. While a flight is being recorded, this has it on the end.
    [[nodiscard]] SharedFilm withRecording() const {
        return recording_ ? recorded_ : document_.film();
    }

    /// Whether its colours are those at which playing or scrubbing left it.
    [[nodiscard]] bool shows(const Scene& scene) const { return scene.style == played_; }
    [[nodiscard]] const Player& player() const { return player_; }
    /// For how long; empty if nothing is being recorded.
    [[nodiscard]] std::optional<double> recordedSeconds() const;

    /// The lines that the film's seed follows, while the timeline shows.
    [[nodiscard]] const SeedPaths& seedPaths() const { return seedPaths_; }
    [[nodiscard]] bool tracesSeed() const { return tracing_.has_value(); }

private:
    void traceSeed();
    bool insert(const Keyframe& keyframe);
    bool leaveFilm(const Film& next);
    void takeFilm(const Film& film, Cause cause);
    void takeOverScene();

    ViewerState& state_;
    Document& document_;
    Player player_;
    std::size_t chosen_ = 0;
    std::optional<Style> played_;
    std::optional<Recording> recording_;
    SharedFilm recorded_;
    double recordingStart_ = 0;
    SeedPaths seedPaths_;
    SharedFilm traced_;  // The film of those, or of the task that finds the next.
    std::optional<Task<SeedPaths>> tracing_;
};

}  // namespace juliascope
