#include "viewer/painters/comparison_filler.hpp"

namespace juliascope {

void fillInComparison(ViewerState& state, Stage& stage, std::optional<Path> onlyPath,
                      bool inMotion) {
    if (!state.device.whyNotShared.empty() || state.ui.regions().panel.size.area() == 0) {
        return;
    }
    Comparison& comparison = state.comparison;
    // This holds up a frame, so a moving picture does it only once, when it has found its pace.
    constexpr std::size_t framesToFindPace = 10;
    const bool hasPace = comparison.recent(state.device.path).size() >= framesToFindPace;
    for (const Path path : allPaths) {
        const bool ruledOut = path != state.device.path && path != onlyPath.value_or(path);
        const bool isDue = inMotion ? hasPace && comparison.recent(path).empty()
                                    : stage.finished() && comparison.lacksFigure(path);
        if (isDue && !ruledOut) {
            comparison.replace(path, stage.timeHidden(path));
        }
    }
}

}  // namespace juliascope
