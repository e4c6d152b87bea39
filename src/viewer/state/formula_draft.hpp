#pragma once

#include <cmath>
#include <optional>
#include <string>

#include "formula/formula_error.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// What is being typed into the field of the formula.
class FormulaDraft {
public:
    /// The scene is the one in which the typing begins.
    explicit FormulaDraft(const Scene& scene)
        : origin_(scene), formula_(scene.formula), text_(scene.formula.text()) {}

    /// Notes the field's new text, `now` seconds after the start.
    void type(const std::string& text, double now = 0);

    /// Gives `scene` with the typed formula, once for each text without a mistake. The seed and the
    /// view are those from before the typing, unless the formula has little to show there. A text
    /// without c is most often unfinished, so it waits for a pause in the typing.
    std::optional<Scene> take(const Scene& scene, double now = HUGE_VAL);

    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] const std::optional<FormulaError>& mistake() const { return mistake_; }
    /// That of the latest text to be taken. Once the scene has another, the draft is stale.
    [[nodiscard]] const Formula& formula() const { return formula_; }

private:
    [[nodiscard]] Scene placed(Scene scene) const;

    Scene origin_;
    Formula formula_;
    std::optional<Formula> waiting_;
    double typedAt_ = 0;
    std::string text_;
    std::optional<FormulaError> mistake_;
};

}  // namespace juliascope
