#include "render/deep/arithmetic.hpp"

#include <algorithm>

namespace juliascope {

bool isDeep(const Scene& scene) {
    // Floats are coarser away from 0, and every orbit gets as far as about 1.
    const double span =
        scene.view.span.value() / std::max(1.0, std::abs(scene.view.center.value()));
    return span < 0.1 || span / scene.size.height < 1e-5;
}

DeepKernel DeepKernel::choose(const Scene& /*scene*/, bool /*vectors*/) {
    return {};
}

double DeepKernel::stepCost(int /*lanes*/, bool onCpu) {
    return onCpu ? 40 : 6;
}

}  // namespace juliascope
