#include <fmt/format.h>

#include <algorithm>

#include "viewer/commands/command.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

float dialogTextWidth(const Box& room) {
    return std::clamp(room.width() - 2 * ImGui::GetStyle().WindowPadding.x, em(2), em(26));
}

}  // namespace

void dialogReminder(ViewerState& state, CardStack& cards) {
    if (!state.ui.files.choosing) {
        return;
    }
    cards.begin("file dialog");
    paragraph("Choose the file in the dialog.", plainColor(), cards.contentWidth());
    if (plainButton("Close the dialog")) {
        state.ui.files.choosing = false;
    }
    ImGui::End();
}

void missingFormulaCard(ViewerState& state, CardStack& cards) {
    if (!state.ui.missingFormula) {
        return;
    }
    const Formula formula = state.ui.missingFormula->formula;
    const fs::path other = state.ui.missingFormula->otherVersion;
    cards.begin("missing formula");
    paragraph(formula.version().empty()
                  ? fmt::format("That scene needs the formula file {}.", formula.name())
                  : fmt::format("That scene needs a version of {} that has not been used here.",
                                formula.name()),
              plainColor(), cards.contentWidth());
    if (!other.empty()) {
        paragraph(other.string() + " is another version, and may draw another picture.",
                  problemColor(), cards.contentWidth());
        if (plainButton("Use it anyway")) {
            state.requests.toOpen.push_back({other});
        }
    }
    if (plainButton("Find the file\u2026")) {
        perform(state, Action::OpenFile);
    }
    ImGui::SameLine();
    if (plainButton("Never mind")) {
        state.ui.missingFormula.reset();
    }
    ImGui::End();
}

void replaceDialog(ViewerState& state, const Box& room) {
    const fs::path file = *state.ui.files.inTheWay;
    bool open = true;
    beginDialog("Replace the file?", open, room);
    paragraph(file.filename().string() + " already exists.", plainColor(), dialogTextWidth(room));
    paragraph("It is in " + file.parent_path().string(), dimColor(), dialogTextWidth(room));
    ImGui::Spacing();
    if (plainButton("Replace")) {
        perform(state, Action::ReplaceFile);
    }
    ImGui::SameLine();
    if (plainButton("Keep both")) {
        perform(state, Action::KeepBothFiles);
    }
    ImGui::SameLine();
    if (plainButton("Don't save") || !open) {
        state.ui.files.inTheWay.reset();
    }
    ImGui::End();
}

}  // namespace juliascope
