#include <algorithm>

#include "formats/catalog.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void formulaSection(ViewerState& state) {
    std::vector<std::string> names = formulaNames();
    for (const fs::path& file : state.document.formulas.paths()) {
        names.push_back(file.filename().string());
    }
    auto chosen = static_cast<int>(std::ranges::find(names, state.document.scene.formula.name()) -
                                   names.begin());
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (choice("##formula", chosen, std::vector<std::string_view>(names.begin(), names.end()))) {
        state.open(withFormula(state.document.scene, {names[chosen]}));
    }
    tooltip("The step from z and c");
    dimText(
        "For your own, open a .cl file or drop it on the window. It is reloaded whenever you save "
        "it.");
}

}  // namespace juliascope
