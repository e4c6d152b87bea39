#include <fmt/format.h>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

std::string millisecondsText(double seconds) {
    return fmt::format("{:.{}f} ms", 1000 * seconds, seconds < 0.01 ? 2 : 1);
}

std::string fpsText(double seconds) {
    return fmt::format("{:.{}f} FPS", 1 / seconds, seconds < 0.01 ? 0 : 1);
}

void detailRow(std::string_view name, const std::string& value) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
    text(name);
    ImGui::PopStyleColor();
    ImGui::SameLine();
    ImGui::SetCursorPosX(right - ImGui::CalcTextSize(value.c_str()).x);
    text(value);
}

/// Both plots share `tallest`, so that their heights compare.
void pathColumn(ViewerState& state, Path path, double tallest) {
    const bool possible = path == Path::Readback || state.device.whyNotShared.empty();
    ImGui::BeginDisabled(!possible);
    if (ImGui::RadioButton(std::string(nameOf(path)).c_str(), state.device.path == path)) {
        state.device.path = path;
    }
    tooltip(possible ? describeAction(Action::SwitchPath) : state.device.whyNotShared);
    ImGui::EndDisabled();
    if (!possible) {
        return dimText(state.device.whyNotShared);
    }
    // With no figures yet it takes the same room, so that nothing below it moves when they come.
    const auto cost = state.comparison.typical(path);
    const auto timeOf = [&](double FrameCost::*part) {
        return cost ? millisecondsText((*cost).*part) : "";
    };
    text(cost ? fpsText(cost->total()) : "Not timed yet");
    tooltip(
        "Whole frames a second, if the path did not wait for the screen. Compare times both "
        "paths.");

    std::vector<float> times;
    for (const FrameCost& frame : state.comparison.recent(path)) {
        times.push_back(static_cast<float>(1000 * frame.total()));
    }
    ImGui::PushID(static_cast<int>(path));
    ImGui::PlotLines("", times.data(), static_cast<int>(times.size()), 0, nullptr, 0,
                     static_cast<float>(1000 * tallest), {ImGui::GetContentRegionAvail().x, em(2)});
    ImGui::PopID();
    detailRow("kernel", timeOf(&FrameCost::kernel));
    detailRow("transfer", timeOf(&FrameCost::transfer));
    detailRow("draw", timeOf(&FrameCost::draw));
    detailRow("via host",
              cost ? fmt::format("{:.1f} MB", static_cast<double>(cost->hostBytes) / 1e6) : "");
    tooltip("The bytes that go down to the host and up again in each frame");
}

std::string speedUpText(double shared, double readback) {
    return fmt::format("Zero-copy is {:.1f}\u00D7 as fast", readback / shared);
}

void verdict(const Comparison& comparison) {
    const auto shared = comparison.typical(Path::ZeroCopy);
    const auto readback = comparison.typical(Path::Readback);
    if (const auto path = comparison.measuring()) {
        dimText(fmt::format("Timing {}\u2026", nameOf(*path)));
    } else if (const auto& result = comparison.result()) {
        const auto [sharedTime, readbackTime] = result->seconds;
        text(sharedTime ? speedUpText(*sharedTime, *readbackTime) : "Only readback can run");
        dimText(fmt::format("Median of {} identical frames: {}readback {}", result->frames,
                            sharedTime ? "zero-copy " + millisecondsText(*sharedTime) + ", " : "",
                            millisecondsText(*readbackTime)));
    } else if (shared && readback) {
        dimText(speedUpText(shared->total(), readback->total()));
        tooltip("From each path's latest frames, which may show different scenes");
    } else {
        ImGui::NewLine();
    }
}

}  // namespace

void comparisonSection(ViewerState& state) {
    double tallest = 0;
    for (const Path path : allPaths) {
        tallest =
            std::max(tallest, 1.6 * state.comparison.typical(path).value_or(FrameCost()).total());
    }
    if (ImGui::BeginTable("paths", 2,
                          ImGuiTableFlags_SizingStretchSame | ImGuiTableFlags_BordersInnerV)) {
        for (const Path path : allPaths) {
            ImGui::TableNextColumn();
            pathColumn(state, path, tallest);
        }
        ImGui::EndTable();
    }
    actionButton("Compare", state, Action::Compare);
    ImGui::SameLine();
    verdict(state.comparison);
}

}  // namespace juliascope
