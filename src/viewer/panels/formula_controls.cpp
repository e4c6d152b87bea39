#include <fmt/format.h>

#include <algorithm>

#include "formats/settings/values.hpp"
#include "formula/fractint/arithmetic.hpp"
#include "formula/fractint/source.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// A choice is written into the formula's text, so the scene needs no other record of it.
void rewrite(ViewerState& state, const std::string& text) {
    try {
        const Formula next(text);
        state.document.edit(Cause::Command, [&](Scene& scene) {
            scene.parameters = valuesFor(scene.formula.definition()->parameters, scene.parameters);
            scene.formula = next;
        });
    } catch (const FormulaError& error) {
        state.notices.warn(error.reason);
    }
}

void functionChoices(ViewerState& state, const Definition& formula) {
    const std::vector<std::string_view> names = fractint::functionNames();
    for (const auto& [index, name] : formula.chosenFunctions) {
        auto chosen = static_cast<int>(std::ranges::find(names, name) - names.begin());
        if (choice(fmt::format("fn{}", index + 1).c_str(), chosen, names)) {
            rewrite(state, fractint::withFunction(formula.text, index, names[chosen]));
        }
    }
}

void criticalPointChoice(ViewerState& state, const Definition& formula) {
    std::vector<std::string_view> points{formula.startText};
    for (const CriticalPoint& point : formula.criticalPoints()) {
        if (!point.isRoot && point.text != formula.startText) {
            points.emplace_back(point.text);
        }
    }
    if (points.size() == 1) {
        return;
    }
    if (int chosen = 0; choice("Map from", chosen, points)) {
        rewrite(state, formula.startingFrom(points[chosen]));
    }
    tooltip("The critical point whose orbits the map shows. Each gives another map.");
}

bool hasSmoothEscape(const ViewerState& state, const Scene& scene) {
    if (const Definition* formula = scene.formula.definition()) {
        return formula->ending.escapeLevel && !formula->ending.radius && !formula->ending.settles;
    }
    const auto file = state.document.formulas.workingFor(scene);
    return file && file->hasEscapeLevel;
}

}  // namespace

void formulaControls(ViewerState& state) {
    formulaField(state);
    const Scene scene = state.document.scene();
    if (state.document.formulas.hasOtherVersion(scene)) {
        dimText("The scene has the version that it was saved with.");
        if (plainButton("Use the file as it is now", -1)) {
            state.document.useLatestFormula();
        }
    }
    for (const auto& [name, value] : state.document.formulas.parametersOf(scene)) {
        ImGui::PushID(name.c_str());
        settingField(name.c_str(), "param", value.text(), state, name + "=");
        ImGui::PopID();
    }
    if (scene.formula.isFractints()) {
        functionChoices(state, *scene.formula.definition());
    } else if (scene.formula.has(Ability::Typed) && !scene.formula.has(Ability::Power) &&
               scene.formula.usesSeed()) {
        criticalPointChoice(state, *scene.formula.definition());
    }
    if (!scene.credit.empty()) {
        dimText("From " + scene.credit.substr(0, scene.credit.find('\n')));
        tooltip(scene.credit);
    }
    if (bool smooths = scene.smoothsEscape;
        hasSmoothEscape(state, scene) && !scene.style.usesEntries()) {
        if (checkbox("Smooth escape", smooths)) {
            state.edit([&](Scene& edited) { edited.smoothsEscape = smooths; });
        }
        tooltip("Colours without steps");
    }
}

}  // namespace juliascope
