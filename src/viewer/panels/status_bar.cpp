#include <fmt/format.h>

#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/plane_area.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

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

void activityField(const ViewerState& state, const StageReport& report, const View& view) {
    const Motion& motion = state.motion;
    if (motion.awaitsDigits() && !motion.follower().goal() && view.span.exponent() < -1000) {
        text("Working out the digits");
    } else if (!report.activity.empty() &&
               (!motion.active() || !report.hasPicture || report.isHeldUp)) {
        progressMark(report);
        ImGui::SameLine();
        text(report.activity);
    } else if (!state.document.scene().iterations && !report.hasSettled() && !motion.active()) {
        text(fmt::format("Not settled at {} steps", report.limit));
    } else {
        text("");
    }
}

/// A field starts at its own place, unless the one before it is too long for that.
void nextField(float place) {
    ImGui::SameLine(0, em(1));
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), std::floor(place)));
}

}  // namespace

void statusBar(const ViewerState& state, const StageReport& report, const Regions& regions) {
    const Box box = Box::of(regions.statusBar);
    const float padding = ImGui::GetStyle().WindowPadding.x;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, (box.height() - em(1)) / 2});
    ImGui::PushStyleColor(ImGuiCol_WindowBg, ImGui::GetStyleColorVec4(ImGuiCol_MenuBarBg));
    beginDocked("status bar", box,
                ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleColor();
    ImGui::PopStyleVar();

    const Followed* ahead = state.motion.follower().ahead();
    const View& view = ahead != nullptr ? ahead->view : state.document.scene().view;
    activityField(state, report, view);
    const float start = std::max(Box::of(regions.free).least.x, em(8)) + padding;
    nextField(start);
    text("Span " + spanText(view.span), dimColor());
    if (state.ui.pointing && report.cursorOrbit) {
        nextField(start + em(7.5F));
        text(pointText(view, view.pointAt(state.ui.cursor)), dimColor());
        nextField(start + em(17));
        text(fateText(*report.cursorOrbit), dimColor());
    }
    ImGui::End();
}

}  // namespace juliascope
