#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void entryDialog(ViewerState& state) {
    bool open = true;
    beginDialog("Choose an entry", open);
    text(state.entryChoice->path.filename().string() + " has several Julia sets.");
    for (const std::string& name : state.entryChoice->names) {
        if (labelledItem(name)) {
            state.toOpen.push_back({state.entryChoice->path, name});
            open = false;
        }
    }
    ImGui::End();
    if (!open) {
        state.entryChoice.reset();
    }
}

}  // namespace juliascope
