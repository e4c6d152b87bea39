#include "render/deep/deep_tables.hpp"

#include <bit>

#include "numbers/big.hpp"

namespace juliascope {

bool DeepTables::prepare(const Request& request, Seconds patience) {
    reference_ = references_.find(request, patience);
    return reference_ != nullptr;
}

int DeepTables::stepsToGrow(const View& view) const {
    return reference_->view->stepsToGrow(view.span.log2());
}

int DeepTables::highestExactLimit() const {
    return reference_->view->complete && reference_->critical->complete ? maxIterations
                                                                        : reference_->recipe.steps;
}

void DeepTables::load(const Request& request, const Scaled& step, kernel::FrameParams& frame) {
    const Reference& reference = *reference_;
    frame.exponent = static_cast<int>(step.exponent());
    const Scaled offset = difference(request.scene.view.center, reference.recipe.start);
    frame.center = toWide(offset.value(frame.exponent)).rounded;
    frame.step = toWide(step.value(frame.exponent)).rounded;

    const auto rangeOf = [&](const ReferenceOrbit& orbit, int first) {
        const bool cutShort = !orbit.complete && orbit.steps() < frame.limit;
        return kernel::OrbitRange{first, first + orbit.steps(), static_cast<int>(cutShort)};
    };
    kernel::DeepParams& deep = frame.deep;
    deep.view_orbit = rangeOf(*reference.view, 0);
    deep.critical_orbit = rangeOf(*reference.critical, deep.view_orbit.last + 1);
    if (uploaded_ == reference.view) {
        return;
    }
    const std::size_t second = deep.critical_orbit.first;
    const std::size_t room = std::bit_ceil(second + reference.critical->points.size());
    points_.reserve(room * sizeof(kernel::OrbitPoint));
    points_.write(0, reference.view->points);
    points_.write(second, reference.critical->points);
    skips_.reserve(2 * room * sizeof(kernel::Skip));
    skips_.write(0, reference.view->skips);
    skips_.write(2 * second, reference.critical->skips);
    uploaded_ = reference.view;
}

}  // namespace juliascope
