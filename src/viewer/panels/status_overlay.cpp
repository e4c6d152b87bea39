#include <fmt/format.h>

#include "export/picture.hpp"
#include "render/scene_limits.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/plane_area.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

float rightEdge(const ViewerState& state) {
    const PlaneArea picture = PlaneArea::ofPicture(state.ui);
    const float covered = state.ui.palettes.shown ? palettePanelWidth() + margin() : 0;
    return std::min(picture.least.x + picture.size.x, ImGui::GetIO().DisplaySize.x - covered) -
           margin();
}

std::string fateText(const TracedOrbit& orbit) {
    if (orbit.escapeCount) {
        return fmt::format("escapes at step {}", *orbit.escapeCount);
    }
    return orbit.period > 0 ? fmt::format("settles, with period {}", orbit.period)
                            : fmt::format("stays for {} steps", orbit.steps);
}

void progressMark(const StageReport& report) {
    const float radius = em(0.38F);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 middle(corner.x + radius, corner.y + em(0.5F));
    constexpr float top = -1.5708F;
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.AddCircle(middle, radius, ImGui::GetColorU32(ImGuiCol_Button), 0, em(0.15F));
    shapes.PathArcTo(middle, radius, top,
                     top + 6.2832F * std::max(static_cast<float>(report.progress), 0.03F));
    shapes.PathStroke(ImGui::GetColorU32(ImGuiCol_CheckMark), 0, em(0.15F));
    ImGui::Dummy({2 * radius, em(1)});
}

/// Returns where it ends.
float statusLine(const ViewerState& state, const StageReport& report) {
    ImGui::SetNextWindowPos({rightEdge(state), margin()}, 0, {1, 0});
    ImGui::Begin("status", nullptr, floatingWindow | ImGuiWindowFlags_NoInputs);
    if (!report.activity.empty() && (!state.motion.active() || !report.hasPicture)) {
        progressMark(report);
        ImGui::SameLine();
        text(fmt::format("{}   ", report.activity));
        ImGui::SameLine();
    }
    const Followed* ahead = state.motion.follower().ahead();
    const View& view = ahead != nullptr ? ahead->view : state.document.scene.view;
    text("Span " + spanText(view.span));
    if (state.motion.awaitsDigits() && !state.motion.follower().goal() &&
        view.span.exponent() < -1000) {
        text("Working out the digits");
    }
    if (!state.document.scene.iterations && !report.hasSettled() && !state.motion.active()) {
        text(fmt::format("Not settled at {} steps", report.limit));
    }
    if (state.ui.pointing && report.cursorOrbit) {
        text(pointText(view, view.pointAt(state.ui.cursor)));
        text(fateText(*report.cursorOrbit));
    }
    const float bottom = margin() + ImGui::GetWindowHeight();
    ImGui::End();
    return bottom;
}

void noticeList(const ViewerState& state, const StageReport& report, float top) {
    std::vector<Notices::Notice> notices = state.notices.all();
    if (report.lostPrecision) {
        notices.push_back({fmt::format("Careful: {}.", lostPrecisionWarning), true});
    }
    if (const FormulaFile* file = state.document.formulas.fileOf(state.document.scene)) {
        if (file->onTrial) {
            notices.push_back(
                {fmt::format("Trying {}\u2026", state.document.scene.formula.name())});
        } else if (!file->error.empty()) {
            notices.push_back({file->error.substr(0, 1200), true});
        }
    }
    if (state.document.scene.boundary && !whyNoBoundary(state.document.scene).empty()) {
        notices.push_back({whyNoBoundary(state.document.scene)});
    }
    if (notices.empty()) {
        return;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({rightEdge(state), top}, 0, {1, 0});
    ImGui::Begin("notices", nullptr, floatingWindow | ImGuiWindowFlags_NoInputs);
    Gui::nameWindow("notices");
    ImGui::PushTextWrapPos(
        std::min(em(32), state.ui.half ? PlaneArea::ofPicture(state.ui).size.x - 4 * margin()
                                       : screen.x / 2));
    for (const Notices::Notice& notice : notices) {
        ImGui::PushStyleColor(ImGuiCol_Text, notice.isProblem
                                                 ? problemColor()
                                                 : ImGui::GetStyleColorVec4(ImGuiCol_Text));
        text(notice.text);
        ImGui::PopStyleColor();
    }
    ImGui::PopTextWrapPos();
    ImGui::End();
}

}  // namespace

void statusOverlay(const ViewerState& state, const StageReport& report) {
    noticeList(state, report, statusLine(state, report) + margin());
}

}  // namespace juliascope
