#pragma once

#include "scene/film.hpp"
#include "scene/history.hpp"
#include "viewer/state/formula_files.hpp"

namespace juliascope {

/// The user's work.
class Document {
public:
    explicit Document(const Scene& first) : scene(first), history_(first), noted_(first) {}

    Scene scene;
    Film film;
    FormulaFiles formulas;

    /// Calls `move`, which changes the scene by itself and not by the user's hand.
    template <typename Move>
    void drift(Move move) {
        noteEdits();
        move();
        noted_ = scene;
    }

    /// Call it between gestures: what has changed since the last call is one step to undo.
    /// `drifting` says that the scene goes on changing by itself.
    void endStep(bool drifting);

    void undo();
    void redo();

    /// Whether the user has changed anything.
    [[nodiscard]] bool touched() const { return touched_ || film != Film(); }
    [[nodiscard]] bool canDraw() const { return formulas.canDraw(scene); }

private:
    void noteEdits();

    History history_;
    Scene noted_;
    bool edited_ = false;  // Since the last step.
    bool touched_ = false;
};

}  // namespace juliascope
