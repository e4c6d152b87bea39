#include <fmt/format.h>

#include "export/picture.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// Such as "2.4" or "3.1e-1000".
std::string spanText(const Decimal& span) {
    if (span.exponent() > -3) {
        return fmt::format("{:.3g}", span.value());
    }
    const double mantissa = std::exp2(span.log2() - span.exponent() * std::log2(10.0));
    return fmt::format("{:.1f}e{}", mantissa, span.exponent());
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

void statusLine(const ViewerState& state, const StageReport& report) {
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - margin(), margin()}, 0, {1, 0});
    ImGui::Begin("status", nullptr, floatingWindow | ImGuiWindowFlags_NoInputs);
    if (!report.activity.empty() && !state.motion.active()) {
        progressMark(report);
        ImGui::SameLine();
        text(fmt::format("{}   ", report.activity));
        ImGui::SameLine();
    }
    text("Span " + spanText(state.scene.view.span));
    ImGui::End();
}

void noticeList(const ViewerState& state, const StageReport& report) {
    std::vector<Notices::Notice> notices = state.notices.all();
    if (report.lostPrecision) {
        notices.push_back({fmt::format("Careful: {}.", lostPrecisionWarning), true});
    }
    if (notices.empty()) {
        return;
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x - margin(), margin() + em(2.8F)}, 0, {1, 0});
    ImGui::Begin("notices", nullptr, floatingWindow | ImGuiWindowFlags_NoInputs);
    ImGui::PushTextWrapPos(std::min(em(32), screen.x / 2));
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
    statusLine(state, report);
    noticeList(state, report);
}

}  // namespace juliascope
