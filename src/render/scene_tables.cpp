#include "render/scene_tables.hpp"

#include <algorithm>
#include <numeric>

#include "render/entry_params.hpp"

namespace juliascope {
namespace {

void setPlane(const Scene& scene, const PixelSteps& steps, kernel::FrameParams& frame) {
    frame.double_seed = toDoublePair(scene.seed.value());
    frame.double_center = toDoublePair(scene.view.center.value());
    frame.double_right = toDoublePair(steps.right.value());
    frame.double_up = toDoublePair(steps.up.value());
    frame.seed = frame.double_seed.rounded;
    frame.center = frame.double_center.rounded;
    frame.right = frame.double_right.rounded;
    frame.up = frame.double_up.rounded;
    const Distortion& distortion = scene.view.distortion;
    frame.up_over_right =
        toDoublePair(distortion.undistorted({0, 1}) / distortion.undistorted(1)).rounded;
}

void setAccumulators(const Measures& measures, kernel::FrameParams& frame) {
    std::ranges::copy(measures.stripes, std::begin(frame.stripe_frequencies));
    std::ranges::transform(measures.traps, std::begin(frame.traps), [](const OrbitTrap& trap) {
        return kernel::OrbitTrap{static_cast<int>(trap.shape), splitIntoFloats(trap.place).first,
                                 static_cast<float>(trap.size)};
    });
}

/// Whether an orbit that stays in the discs could still bail out.
bool anyReaches(const std::vector<Disc>& discs, double bailout) {
    return std::ranges::any_of(discs, [&](const Disc& disc) {
        return std::abs(disc.center) + disc.radius >= std::sqrt(bailout);
    });
}

}  // namespace

bool SceneTables::prepare(const Request& request, const Variant& variant, Seconds patience) {
    loadDiscs(request, variant);
    formula_.load(request);
    isDeep_ = variant.isDeep();
    return !isDeep_ || deep_.prepare(request, patience);
}

kernel::FrameParams SceneTables::load(const Request& request, const Grid& grid, int limit) {
    const View& view = request.scene.view;
    const FloatExp rows(static_cast<double>(grid.frame.height));
    const PixelSteps steps{view.offsetAt(1) / rows, view.offsetAt({0, 1}) / rows};
    const Measures measures = request.measures();
    kernel::FrameParams frame{.layout = grid.layout(),
                              .subsamples = {1, 1},
                              .nominal_pixel = static_cast<float>(
                                  grid.frame.height / request.widening / +kernel::NOMINAL_HEIGHT),
                              .limit = request.scene.formula.isFractints()
                                           ? std::max(limit - 1 + request.scene.uncountedSteps(), 1)
                                           : limit,
                              .bailout = static_cast<float>(measures.bailout.value_or(0))};
    setAccumulators(measures, frame);
    if (measures.index) {
        frame.entries = indexParamsOf(*measures.index, request.scene, limit);
    }
    setPlane(request.scene, steps, frame);
    frame.smooths_escape = static_cast<int>(request.scene.smoothsEscape);
    describeTrap(frame);
    if (isDeep_) {
        deep_.load(request, steps, frame);
    }
    return frame;
}

void SceneTables::loadDiscs(const Request& request, const Variant& variant) {
    // No disc serves all seeds, and none is found for this one.
    constexpr Complex dust(4);
    const bool hasOneSeed =
        !request.scene.isParameterPlane() && request.scene.formula.has(Ability::Power);
    const Complex seed = hasOneSeed ? request.scene.seed.value() : dust;
    if (seed_ != seed || fate_.power != variant.power) {
        seed_ = seed;
        fate_ = criticalFate(seed, variant.power);
        trapUse_.reset();
    }
    const TrapUse use{variant.measures.interior, variant.measures.everyPoint,
                      variant.measures.bailout};
    if (trapUse_ != use) {
        trapUse_ = use;
        discs_ = use.forShading ? trapDiscs(fate_, shadingDiscRadius) : trapDiscs(fate_);
        const bool mayBeNeutral = use.forShading && discs_.empty() && variant.power.isAnalytic();
        neutral_ = mayBeNeutral ? NeutralTrap::of(seed, variant.power) : std::nullopt;
        if (neutral_) {
            discs_ = {neutral_->disc};
        }
        if (use.wholeOrbits || (use.bailout && anyReaches(discs_, *use.bailout))) {
            discs_.clear();
        }
        std::vector<kernel::TrappingDisc> table(kernel::BLOCK_STEPS);
        for (std::size_t index = 0; index < std::min(table.size(), discs_.size()); ++index) {
            table[index] = {splitIntoFloats(discs_[index].center).first,
                            static_cast<float>(std::pow(discs_[index].radius, 2))};
        }
        discBuffer_.assign(table);
    }
}

void SceneTables::describeTrap(kernel::FrameParams& frame) const {
    // Looking every BLOCK_STEPS steps, a kernel sees only every gcd-th point of the cycle, so it
    // needs that many discs in a row. With a short cycle, having them all saves whole blocks.
    const auto period = static_cast<int>(discs_.size());
    frame.disc_count = period <= 4 ? period : std::gcd(period, +kernel::BLOCK_STEPS);
    frame.period = std::max(period, 1);
    const double shrinking = std::max(std::abs(fate_.multiplier), shadingDiscRadius);
    frame.settle_rate = static_cast<float>(-1 / std::log2(shrinking));
    if (neutral_) {
        const int petals = neutral_->petals;
        frame.period = neutral_->period;
        frame.neutral = {.kind = petals > 0 ? kernel::PETAL : kernel::RINGS,
                         .petals = petals,
                         .direction = splitIntoFloats(neutral_->direction).first,
                         .least_cosine = static_cast<float>(
                             std::cos(std::numbers::pi / 3 / std::max(petals, 1))),
                         .rim_rounds = static_cast<float>(neutral_->rimRounds),
                         .critical_rounds = NeutralTrap::criticalRounds};
    }
}

}  // namespace juliascope
