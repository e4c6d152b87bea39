#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void deviceSection(ViewerState& state, std::span<const Device> devices) {
    std::vector<std::string_view> names;
    for (const Device& device : devices) {
        names.emplace_back(device.name);
    }
    auto chosen = static_cast<int>(std::ranges::find(devices, state.device.index, &Device::index) -
                                   devices.begin());
    ImGui::SetNextItemWidth(-1);
    choice("##device", chosen, names);
    tooltip("The OpenCL device that draws");
    if (devices[chosen].index != state.device.index) {
        state.device.index = devices[chosen].index;
        state.device.byUser = true;
    }
    dimText(devices[chosen].platformName + " " + devices[chosen].driverVersion);
    if (!state.device.advice.empty()) {
        problemText(state.device.advice);
    }
    ImGui::Checkbox("Vsync", &state.device.vsync);
    tooltip("Wait for the screen before showing each frame");
    ImGui::SameLine();
    actionCheckbox("Fullscreen", state.ui.layout.fullscreen, state, Action::Fullscreen);
}

}  // namespace juliascope
