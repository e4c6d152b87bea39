#include "viewer/state/formula_draft.hpp"

#include <utility>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formula/built_in.hpp"

namespace juliascope {

void FormulaDraft::type(const std::string& text, double now) {
    text_ = text;
    typedAt_ = now;
    waiting_.reset();
    mistake_.reset();
    const std::string_view written = trimmed(text);
    try {
        if (written == origin_.formula.text()) {
            waiting_ = origin_.formula;
        } else if (findBuiltInFormula(lowercase(written)) != nullptr) {
            waiting_ = Formula(lowercase(written));
        } else {
            const Definition checked(text);  // A name that ends in .cl is no mathematics.
            waiting_ = Formula(checked.text);
        }
    } catch (const FormulaError& error) {
        mistake_ = error;
        // Its place is in the text without the blanks at its start.
        const std::size_t blanks = written.empty() ? 0 : written.data() - text.data();
        mistake_->place = {error.place.begin + blanks, error.place.end + blanks};
    }
}

std::optional<Scene> FormulaDraft::take(const Scene& scene, double now) {
    constexpr double pauseSeconds = 0.6;
    if (!waiting_ || (!waiting_->usesSeed() && now < typedAt_ + pauseSeconds)) {
        return std::nullopt;
    }
    formula_ = *std::exchange(waiting_, std::nullopt);
    return formula_ == scene.formula ? scene : placed(scene);
}

Scene FormulaDraft::placed(Scene scene) const {
    constexpr double enoughShare = 0.55;
    constexpr double leastSpan = 1e-3;
    Scene kept = scene;
    kept.formula = formula_;
    kept.seed = origin_.seed;
    kept.view = origin_.view;
    kept.iterations = origin_.iterations;
    kept.parameters = origin_.parameters;
    const bool isSamePower = formula_.has(Ability::Power) && origin_.formula.has(Ability::Power) &&
                             formula_.power() == origin_.formula.power();
    if (formula_ == origin_.formula || isSamePower) {
        return kept;
    }
    if (formula_.isFractints() && origin_.formula.isFractints()) {
        kept.parameters = valuesFor(formula_.definition()->parameters, origin_.parameters);
        return kept;
    }
    Scene fresh = withFormula(std::move(scene), formula_);
    if (formula_.isBuiltIn() || formula_.isFractints() || origin_.formula.isFractints() ||
        fresh.plane != kept.plane || origin_.view.span.value() < leastSpan) {
        return fresh;
    }
    const Definition& definition = *formula_.definition();
    kept.parameters = fresh.parameters;
    for (auto& [name, value] : kept.parameters) {
        value = origin_.parameters.contains(name) ? origin_.parameters.at(name) : value;
    }
    if (kept.isParameterPlane()) {
        fresh.parameters = kept.parameters;
        return fresh;
    }
    const double there = intricacyOf(definition, kept.parameters, kept.seed.value(),
                                     {kept.view.center.value(), kept.view.span.value()});
    return there >= enoughShare * definition.firstLook().intricacy ? kept : fresh;
}

}  // namespace juliascope
