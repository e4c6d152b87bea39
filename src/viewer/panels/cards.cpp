#include <fmt/format.h>

#include "render/figure/findings.hpp"
#include "render/scene_limits.hpp"
#include "viewer/commands/command.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void offerCard(ViewerState& state, CardStack& cards) {
    if (state.ui.offer.empty()) {
        return;
    }
    cards.begin("offer");
    paragraph("Last time: " + state.ui.offer, plainColor(), cards.contentWidth());
    if (ImGui::Button("Resume (R)")) {
        perform(state, Action::TakeOffer);
    }
    Gui::nameItem("Resume");
    ImGui::SameLine();
    if (plainButton("Not now")) {
        state.ui.offer.clear();
    }
    tooltip("Ctrl+R goes back to it at any time");
    ImGui::End();
}

void welcomeCard(ViewerState& state, CardStack& cards) {
    if (!state.ui.showWelcome || state.document.touched()) {
        return;
    }
    cards.begin("welcome", ImGuiWindowFlags_NoInputs);
    paragraph("Drag to change the shape. Scroll to zoom.", plainColor(), cards.contentWidth());
    paragraph(state.device.whyNotShared.empty()
                  ? "C compares zero-copy with readback, and F1 lists the controls."
                  : "F1 lists the controls.",
              dimColor(), cards.contentWidth());
    ImGui::End();
}

void noticeList(const ViewerState& state, const StageReport& report, CardStack& cards) {
    std::vector<Notices::Notice> notices = state.notices.all();
    if (!report.whyUnknown.empty()) {
        notices.push_back(
            {fmt::format("The grey part is not known: {}.", report.whyUnknown), true});
    }
    const FormulaFiles& files = state.document.formulas;
    if (const FormulaFile* file = state.document.canDraw()
                                      ? files.namedFileOf(state.document.scene())
                                      : files.fileOf(state.document.scene())) {
        if (file->onTrial) {
            notices.push_back(
                {fmt::format("Trying {}\u2026", state.document.scene().formula.name())});
        } else if (!file->error.empty()) {
            notices.push_back({file->error.substr(0, 1200), true});
        }
    }
    if (state.document.scene().boundary && !whyNoBoundary(state.document.scene()).empty()) {
        notices.push_back({whyNoBoundary(state.document.scene())});
    }
    if (std::string reason = whyNotWholeFigure(state.document.scene()); !reason.empty()) {
        notices.push_back({std::move(reason)});
    }
    if (notices.empty()) {
        return;
    }
    cards.begin("notices", ImGuiWindowFlags_NoInputs);
    for (const Notices::Notice& notice : notices) {
        paragraph(notice.text, notice.isProblem ? problemColor() : plainColor(),
                  cards.contentWidth());
    }
    ImGui::End();
}

}  // namespace juliascope
