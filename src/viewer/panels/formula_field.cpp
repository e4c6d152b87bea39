#include <fmt/format.h>
#include <imgui.h>
#include <imgui_internal.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "formats/catalog.hpp"
#include "formula/built_in.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// Underlines that part of the field, which is the latest item.
void markMistake(const std::string& text, TextSpan place) {
    float scroll = 0;
    if (const ImGuiInputTextState* field = ImGui::GetInputTextState(ImGui::GetItemID())) {
#if IMGUI_VERSION_NUM >= 19110
        scroll = ImGui::IsItemActive() ? field->Scroll.x : 0;
#else
        scroll = ImGui::IsItemActive() ? field->ScrollX : 0;
#endif
    }
    const ImVec2 least = ImGui::GetItemRectMin();
    const ImVec2 most = ImGui::GetItemRectMax();
    const float start = least.x + ImGui::GetStyle().FramePadding.x - scroll;
    const float left =
        std::clamp(start + widthOf(text.substr(0, place.begin)), least.x, most.x - em(0.6F));
    const float right =
        std::clamp(start + widthOf(text.substr(0, place.end)), left + em(0.6F), most.x);
    const ImVec2 corner(left, most.y - em(0.26F));
    const ImVec2 end(right, most.y - em(0.1F));
    ImGui::GetWindowDrawList()->AddRectFilled(corner, end, ImGui::GetColorU32(problemColor()));
    Gui::nameArea("formula mistake", corner, end);
}

void textField(ViewerState& state, float width) {
    std::optional<FormulaDraft>& draft = state.ui.formulaDraft;
    const Scene& scene = state.document.scene();
    if (draft && draft->formula() != scene.formula) {
        draft.reset();
    }
    std::string text = draft ? draft->text() : scene.formula.text();
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::InputText("##formula", &text);
    Gui::nameItem("formula text");
    state.ui.typesFormulas = state.ui.typesFormulas || ImGui::IsItemActive();
    if (ImGui::IsItemActivated() && !draft) {
        draft.emplace(scene);
    }
    if (changed && draft) {
        draft->type(text, state.now);
    }
    state.takeTypedFormula(!ImGui::IsItemActive());
    if (draft && draft->mistake()) {
        markMistake(draft->text(), draft->mistake()->place);
    } else if (!ImGui::IsItemActive()) {
        draft.reset();
        tooltip(
            fmt::format("{}\nThe step from z and c. Type your own, such as z^3 - p z + c or "
                        "newton(z^5 - 1). The picture follows as you type.",
                        scene.formula.text()));
    }
}

void listItem(ViewerState& state, const std::string& name, std::string_view text) {
    const float left = ImGui::GetCursorPosX();
    if (labelledItem(name, name == state.document.scene().formula.name())) {
        state.ui.formulaDraft.reset();
        state.open(withFormula(state.document.scene(), name));
    }
    ImGui::SameLine(left + em(6.5F));
    juliascope::text(text.substr(0, text.find(" until")), dimColor());
}

void formulaList(ViewerState& state) {
    if (!ImGui::BeginCombo("##formulas", nullptr,
                           ImGuiComboFlags_NoPreview | ImGuiComboFlags_HeightLargest)) {
        Gui::nameItem("Formula");
        return tooltip("Formulas to start from. To use OpenCL C, open a .cl file.");
    }
    state.ui.typesFormulas = true;
    for (const fs::path& file : state.document.formulas.paths()) {
        listItem(state, file.filename().string(), "");
    }
    for (const BuiltInFormula& formula : builtInFormulas()) {
        listItem(state, std::string(formula.name), formula.text);
    }
    ImGui::EndCombo();
}

}  // namespace

void formulaField(ViewerState& state) {
    rowLabel("Formula");
    const float gap = std::floor(em(0.15F));
    textField(state, -ImGui::GetFrameHeight() - gap);
    ImGui::SameLine(0, gap);
    formulaList(state);
    if (const std::optional<FormulaDraft>& draft = state.ui.formulaDraft;
        draft && draft->mistake()) {
        problemText(draft->mistake()->reason);
    }
}

}  // namespace juliascope
