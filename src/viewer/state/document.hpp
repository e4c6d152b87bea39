#pragma once

#include "scene/film.hpp"
#include "scene/history.hpp"
#include "viewer/state/formula_files.hpp"

namespace juliascope {

/// The user's work.
class Document {
public:
    explicit Document(const Scene& first) : scene(first), history_({first}), noted_{first} {}

    Scene scene;
    SharedFilm film;
    FormulaFiles formulas;

    /// Calls `move`, which changes the scene or the film by itself and not by the user's hand.
    template <typename Move>
    void drift(Move move) {
        noteEdits();
        move();
        touched_ = touched();
        noted_ = {scene, film};
    }

    /// `edit` takes a `Film&`. If it throws, the film stays as it was.
    template <typename Edit>
    void editFilm(Edit edit) {
        Film edited = *film;
        edit(edited);
        film = std::move(edited);
    }
    /// At the size of the scene, as it is exported and saved.
    [[nodiscard]] Film finishedFilm() const;
    /// The scene, unless that can be drawn and the formula file of some keyframe has yet to be
    /// tried.
    [[nodiscard]] const Scene& sceneToTry() const;

    /// Call it between gestures: what has changed since the last call is one step to undo.
    /// `drifting` says that the scene goes on changing by itself.
    void endStep(bool drifting);

    void undo();
    void redo();

    /// Whether the user has changed anything.
    [[nodiscard]] bool touched() const { return touched_ || film != noted_.film; }
    [[nodiscard]] bool canDraw() const { return formulas.canDraw(scene); }

private:
    void noteEdits();
    void goTo(const Draft& draft);

    History history_;
    Draft noted_;
    bool edited_ = false;  // Since the last step.
    bool touched_ = false;
};

}  // namespace juliascope
