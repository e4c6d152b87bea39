#include "viewer/state/document.hpp"
#include "formats/catalog.hpp"

#include <algorithm>
#include <utility>

namespace juliascope {

Document::Document(const Scene& first, Motion& motion, Planes& planes)
    : motion_(motion), planes_(planes), scene_(first), history_({first}) {
    Scene whole = first;
    whole.view = wholeView(first.formula, first.plane);
    planes_.noteJump(whole, scene_);
}

void Document::edit(Cause cause, const std::function<void(Scene&)>& change) {
    if (cause == Cause::Command || cause == Cause::Jump) {
        stopMoving();
    }
    Scene next = scene_;
    const std::int64_t before = revision_;
    change(next);
    if (revision_ != before) {
        throw std::logic_error("one edit of the scene was made inside another");
    }

    if (cause == Cause::Jump || cause == Cause::Film) {
        planes_.noteJump(scene_, next);
    } else if (next != scene_) {
        planes_.noteEdit(scene_, next);
    }
    if (next != scene_) {
        motion_.noteEdit(cause, scene_, next);
        scene_ = std::move(next);
        noteChange(cause);
    }
}

void Document::editFilm(const std::function<void(Film&)>& change) {
    Film next = *film_;
    change(next);
    setFilm(std::move(next));
}

void Document::setFilm(const SharedFilm& film, Cause cause) {
    if (std::exchange(film_, film) != film) {
        noteChange(cause);
        touched_ = true;
    }
}

void Document::noteChange(Cause cause) {
    ++revision_;
    if (cause != Cause::Drift && cause != Cause::Film) {
        edited_ = touched_ = true;
    }
}

void Document::stopMoving() {
    // The digits of the deepest views take seconds, which the window must not wait for.
    constexpr int deepestToWaitFor = -1500;
    if (scene_.view.span.exponent() > deepestToWaitFor) {
        edit(Cause::Following, [&](Scene& scene) { motion_.catchUp(scene); });
    }
    motion_.stop();
    endStep();
}

void Document::endStep() {
    if (std::exchange(edited_, false)) {
        history_.record({scene_, film_});
        ++stepsRevision_;
    } else {
        history_.recordDrift({scene_, film_});
    }
    if (!motion_.drifting()) {
        history_.endDrift();
    }
}

void Document::goTo(const Draft& (History::*step)()) {
    motion_.cyclePalette = false;
    Draft draft;
    edit(Cause::Jump, [&](Scene& scene) {
        draft = (history_.*step)();
        scene = draft.scene;
    });
    setFilm(draft.film);
    edited_ = false;  // The history has this step already.
    ++stepsRevision_;
}

void Document::restoreSteps(const std::vector<Draft>& steps) {
    history_ = History(steps.at(0));
    for (const Draft& step : steps) {
        history_.record(step);
    }
    history_.record({scene_, film_});
    ++stepsRevision_;
}

void Document::useLatestFormula(const std::shared_ptr<const FormulaCode>& before) {
    const Formula shown = scene_.formula;
    const Formula latest = shown.name();
    const auto now = formulas.workingFor({.formula = latest});
    const ParameterValues usual = now ? valuesFor(now->parameters) : ParameterValues();
    const auto moveOn = [&](Scene& one) {
        const bool wasLatest = one.formula == latest ||
                               (before && one.formula == Formula(shown.name(), before->version));
        if (!wasLatest && one.formula != shown) {
            return;
        }
        if (const auto old = wasLatest ? before : formulas.workingFor(one); old && now) {
            for (const auto& [name, value] : valuesFor(old->parameters)) {
                if (one.parameters.contains(name) && one.parameters.at(name) == value &&
                    usual.contains(name)) {
                    one.parameters[name] = usual.at(name);
                }
            }
        }
        one.formula = latest;
    };
    edit(Cause::Hand, moveOn);
    editFilm([&](Film& edited) {
        for (Keyframe& keyframe : edited.keyframes) {
            moveOn(keyframe.scene);
        }
    });
}

Film Document::finishedFilm() const {
    Film finished = *film_;
    for (Keyframe& keyframe : finished.keyframes) {
        keyframe.scene.size = scene_.size;
        keyframe.scene.dpi = scene_.dpi;
    }
    completeParameters(finished, [&](const Scene& one) { return formulas.declaredBy(one); });
    return finished;
}

const Scene& Document::sceneToTry() const {
    const auto isUntried = [&](const Scene& other) {
        return !formulas.canDraw(other) && formulas.fileOf(other) != nullptr &&
               formulas.errorOf(other).empty();
    };
    const auto untried = std::ranges::find_if(film_->keyframes, isUntried, &Keyframe::scene);
    return canDraw() && untried != film_->keyframes.end() ? untried->scene : scene_;
}

}  // namespace juliascope
