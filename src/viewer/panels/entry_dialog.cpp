#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void entryDialog(ViewerState& state) {
    bool open = true;
    beginDialog("Choose an entry", open);
    text(state.ui.entryChoice->path.filename().string() + " has several entries.");
    for (const std::string& name : state.ui.entryChoice->names) {
        if (labelledItem(name)) {
            state.requests.toOpen.push_back({state.ui.entryChoice->path, name});
            open = false;
        }
    }
    ImGui::End();
    if (!open) {
        state.ui.entryChoice.reset();
    }
}

}  // namespace juliascope
