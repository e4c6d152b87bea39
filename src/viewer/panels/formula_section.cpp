#include <algorithm>

#include "formats/catalog.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void formulaSection(ViewerState& state) {
    std::vector<std::string> names = formulaNames();
    for (const std::string& file : {state.formulaFile.name(), state.scene.formula}) {
        if (!file.empty() && std::ranges::count(names, file) == 0) {
            names.push_back(file);
        }
    }
    auto chosen = static_cast<int>(std::ranges::find(names, state.scene.formula) - names.begin());
    ImGui::SetNextItemWidth(-1);
    if (choice("##formula", chosen, std::vector<std::string_view>(names.begin(), names.end()))) {
        state.open(withFormula(state.scene, names[chosen]));
    }
    tooltip("The step from z and c");
    dimText("Drop a .cl file on the window for your own. It is reloaded whenever you save it.");
}

}  // namespace juliascope
