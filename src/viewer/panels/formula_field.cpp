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

/// Call it right after a field that holds the formula's text.
void takeTyping(ViewerState& state, const std::string& text, bool changed) {
    std::optional<FormulaDraft>& draft = state.ui.formulaDraft;
    if ((ImGui::IsItemActivated() || changed) && !draft) {
        draft.emplace(state.document.scene());
    }
    if (changed) {
        draft->type(text, state.now);
    }
}

/// A formula of Fractint's has many lines, so here it has only its name. True while it is in use.
bool textField(ViewerState& state, float width) {
    const std::optional<FormulaDraft>& draft = state.ui.formulaDraft;
    const Formula formula = state.document.scene().formula;
    std::string text = draft ? draft->text() : formula.text();
    text = fractint::isSource(text) ? "" : text;
    ImGui::SetNextItemWidth(width);
    const bool changed = ImGui::InputTextWithHint(
        "##formula", formula.isFractints() ? formula.title().c_str() : "", &text);
    Gui::nameItem("formula text");
    state.ui.typesFormulas = state.ui.typesFormulas || ImGui::IsItemActive();
    takeTyping(state, text, changed);
    if (draft && draft->mistake() && !text.empty()) {
        markMistake(text, draft->mistake()->place);
    } else if (!ImGui::IsItemActive()) {
        tooltip(
            fmt::format("{}\nThe step from z and c. Type your own, such as z^3 - p z + c or "
                        "newton(z^5 - 1). The picture follows as you type.",
                        formula.isFractints() ? formula.title() : formula.text()));
    }
    return ImGui::IsItemActive();
}

/// Notes how far the caret is from the start of its line, in the optional float that it is given.
int measureCaret(ImGuiInputTextCallbackData* box) {
    const std::string_view before(box->Buf, box->CursorPos);
    *static_cast<std::optional<float>*>(box->UserData) =
        widthOf(before.substr(before.rfind('\n') + 1));
    return 0;
}

/// True while it is in use.
bool sourceEditor(ViewerState& state) {
    const std::optional<FormulaDraft>& draft = state.ui.formulaDraft;
    std::string text = draft && fractint::isSource(draft->text())
                           ? draft->text()
                           : state.document.scene().formula.text();
    const bool isOpen =
        ImGui::TreeNodeEx("Its text, in Fractint's language", ImGuiTreeNodeFlags_NoTreePushOnOpen);
    Gui::nameItem("formula source");
    if (!isOpen) {
        return false;
    }
    text.erase(0, text.find(':') + 1);  // It is shown as in a .frm file, without its prefix.
    // Dear ImGui's box neither wraps nor has a bar to scroll sideways, so it gets a frame that has.
    const ImVec2 needed = ImGui::CalcTextSize(text.c_str());
    const ImVec2 box(std::max(needed.x + em(3), ImGui::GetContentRegionAvail().x),
                     std::min(needed.y + em(1.5F), em(12)));
    ImGui::BeginChild("source", {0, box.y + ImGui::GetStyle().ScrollbarSize}, false,
                      ImGuiWindowFlags_HorizontalScrollbar);
    std::optional<float> caret;
    const bool changed = ImGui::InputTextMultiline(
        "##source", &text, box, ImGuiInputTextFlags_CallbackAlways, measureCaret, &caret);
    if (caret) {
        const float leastScroll = *caret + em(2) - ImGui::GetWindowWidth();
        ImGui::SetScrollX(std::max(std::min(ImGui::GetScrollX(), *caret), leastScroll));
    }
    Gui::nameItem("formula source text");
    takeTyping(state, fractint::isSource(text) ? text : std::string(fractint::prefix) + text,
               changed);
    const bool isInUse = ImGui::IsItemActive();
    ImGui::EndChild();
    return isInUse;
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
    std::optional<FormulaDraft>& draft = state.ui.formulaDraft;
    if (draft && draft->formula() != state.document.scene().formula) {
        draft.reset();
    }
    rowLabel("Formula");
    const float gap = std::floor(em(0.15F));
    bool isTyping = textField(state, -ImGui::GetFrameHeight() - gap);
    ImGui::SameLine(0, gap);
    formulaList(state);
    if (state.document.scene().formula.isFractints()) {
        isTyping = sourceEditor(state) || isTyping;
    }
    state.takeTypedFormula(!isTyping);
    if (draft && draft->mistake() && fractint::isSource(draft->text())) {
        const std::string before = draft->text().substr(0, draft->mistake()->place.begin);
        problemText(fmt::format("Line {}: {}", std::ranges::count(before, '\n') + 1,
                                draft->mistake()->reason));
        if (plainButton("Back to the last good text", -1)) {
            draft.reset();
        }
    } else if (draft && draft->mistake()) {
        problemText(draft->mistake()->reason);
    } else if (!isTyping) {
        draft.reset();
    }
}

}  // namespace juliascope
