#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void deviceSection(ViewerState& state, std::span<const Device> devices) {
    std::vector<std::string_view> names;
    for (const Device& device : devices) {
        names.emplace_back(device.name);
    }
    auto chosen = static_cast<int>(std::ranges::find(devices, state.device, &Device::index) -
                                   devices.begin());
    ImGui::SetNextItemWidth(-1);
    choice("##device", chosen, names);
    tooltip("The OpenCL device that draws");
    state.device = devices[chosen].index;
    dimText(devices[chosen].platformName + " " + devices[chosen].driverVersion);
    ImGui::Checkbox("Vsync", &state.vsync);
    tooltip("Wait for the screen before showing each frame");
    ImGui::SameLine();
    actionCheckbox("Fullscreen", state.fullscreen, state, Action::Fullscreen);
}

}  // namespace juliascope
