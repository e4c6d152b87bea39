#include <fmt/format.h>

#include "export/picture.hpp"
#include "numbers/big.hpp"
#include "render/scene_limits.hpp"
#include "viewer/panels/gui.hpp"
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

/// To about a pixel. Of many digits, the first tell where the view is and the last the cursor.
std::string cursorText(const ViewerState& state) {
    const View& view = state.document.scene.view;
    const int places = view.places() - 6;
    const BigComplex point = toBig(view.pointAt(state.ui.cursor), bitsForPlaces(places));
    const auto digits = [&](const BigReal& part, const char* sign) {
        const std::string all = part.toString(fmt::format("%{}.{}RNf", sign, places));
        return all.size() <= 15 ? all : all.substr(0, 7) + "\u2026" + all.substr(all.size() - 6);
    };
    return digits(point.re, "") + digits(point.im, "+") + "i";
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
    ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - margin(), margin()}, 0, {1, 0});
    ImGui::Begin("status", nullptr, floatingWindow | ImGuiWindowFlags_NoInputs);
    if (!report.activity.empty() && (!state.motion.active() || !report.hasPicture)) {
        progressMark(report);
        ImGui::SameLine();
        text(fmt::format("{}   ", report.activity));
        ImGui::SameLine();
    }
    text("Span " + spanText(state.document.scene.view.span));
    if (!state.document.scene.iterations && !report.hasSettled() && !state.motion.active()) {
        text(fmt::format("Not settled at {} steps", report.limit));
    }
    if (state.ui.pointing && report.cursorOrbit) {
        text(cursorText(state));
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
    ImGui::SetNextWindowPos({screen.x - margin(), top}, 0, {1, 0});
    ImGui::Begin("notices", nullptr, floatingWindow | ImGuiWindowFlags_NoInputs);
    Gui::nameWindow("notices");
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
    noticeList(state, report, statusLine(state, report) + margin());
}

}  // namespace juliascope
