#include <algorithm>
#include <array>

#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

struct Section {
    const char* name;
    std::function<void()> draw;
};

void seedSection(ViewerState& state) {
    ImGui::BeginDisabled(!state.document.scene().formula.usesSeed());
    settingField("Seed", "seed", state.motion.seedGoal(state.document.scene()).text(), state);
    ImGui::EndDisabled();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + labelWidth());
    commandCheckbox(state, Action::Animate);
    ImGui::SameLine();
    commandCheckbox(state, Action::LockSeed);
}

void waysIn(ViewerState& state) {
    surpriseButton(state, 0);
    ImGui::SameLine();
    commandButton(state, Action::Gallery);
    ImGui::SameLine();
    diveButton(state, 0);
    ImGui::SameLine();
    if (plainButton("Take a tour", sharedWidth(1))) {
        ImGui::OpenPopup("tours");
    }
    tooltip("Three short films that explain what you see");
    if (ImGui::BeginPopup("tours")) {
        tourItems(state);
        ImGui::EndPopup();
    }
}

/// One browser for whole looks and for single palettes.
void styleSection(ViewerState& state, const StageReport& report) {
    int side = state.ui.browsesPalettes ? 1 : 0;
    tabs(side, std::array{"Looks", "Palettes"});
    state.ui.browsesPalettes = side == 1;
    if (state.ui.browsesPalettes) {
        paletteBrowser(state);
    } else {
        lookBrowser(state, report);
    }
}

/// It scrolls by itself under the tabs, unless the window is so low that the whole panel must.
/// The panel then brings a section that `isNew` into view.
void sectionBody(const Section& section, const Box& panel, bool isNew) {
    const float room = panel.most.y - ImGui::GetCursorScreenPos().y - ImGui::GetScrollY();
    const bool scrolls = room > em(9);
    if (scrolls) {
        ImGui::SetCursorScreenPos({panel.least.x, ImGui::GetCursorScreenPos().y});
        ImGui::PushClipRect(panel.least, panel.most, false);  // The scrollbar is in the padding.
        keepContentWidth(panel);
        const ImVec2 padding = ImGui::GetStyle().WindowPadding;
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding.x, padding.y / 2});
        const ImVec2 size(panel.width(), room - padding.y);
#if IMGUI_VERSION_NUM >= 19000
        ImGui::BeginChild(section.name, size, ImGuiChildFlags_AlwaysUseWindowPadding,
                          ImGuiWindowFlags_NoNav);
#else
        ImGui::BeginChild(section.name, size, false,
                          ImGuiWindowFlags_AlwaysUseWindowPadding | ImGuiWindowFlags_NoNav);
#endif
        ImGui::PopStyleVar();
    } else if (isNew) {
        ImGui::SetScrollHereY(0.1F);
    }
    ImGui::PushItemWidth(-em(4.8F));
    section.draw();
    ImGui::PopItemWidth();
    if (scrolls) {
        ImGui::EndChild();
        ImGui::PopClipRect();
    }
}

}  // namespace

void mainPanel(ViewerState& state, const StageReport& report, std::span<const Device> devices,
               const Box& box) {
    // The last has no tab. Its button is beside the comparison.
    const std::array sections{Section{styleTab, [&] { styleSection(state, report); }},
                              Section{"Colour", [&] { colorSection(state); }},
                              Section{"View", [&] { viewSection(state, report); }},
                              Section{"Find", [&] { findSection(state); }},
                              Section{"Figure", [&] { figureSection(state, report); }},
                              Section{"Export", [&] { exportSection(state); }},
                              Section{deviceTab, [&] { deviceSection(state, devices); }}};
    std::array<const char*, std::tuple_size_v<decltype(sections)>> names{};
    std::ranges::transform(sections, names.begin(), &Section::name);

    Gui::clearBehind(box.least, box.most, ImGui::GetStyleColorVec4(ImGuiCol_WindowBg));
    beginDocked("panel", box,
                ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    seedSection(state);
    ImGui::Spacing();
    comparisonSection(state);
    ImGui::Spacing();
    waysIn(state);  // Above the formula, whose rows come and go with a surprise.
    formulaControls(state);
    ImGui::Spacing();
    std::string& open = state.ui.layout.section;
    const auto indexOfOpen = [&] { return std::ranges::find(names, open) - names.begin(); };
    if (auto tab = static_cast<int>(indexOfOpen());
        tabs(tab, std::span(names).first(names.size() - 1))) {
        state.ui.toggleTab(names.at(tab));
    }
    state.ui.panelHeadHeight =
        static_cast<int>(ImGui::GetCursorPosY() * ImGui::GetIO().DisplayFramebufferScale.y);
    if (indexOfOpen() < std::ssize(sections)) {
        sectionBody(sections.at(indexOfOpen()), box, std::exchange(state.ui.hasNewTab, false));
    } else {
        open.clear();  // It may be a tab that an earlier release had.
    }
    ImGui::End();
}

}  // namespace juliascope
