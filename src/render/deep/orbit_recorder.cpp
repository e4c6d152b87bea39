#include "render/deep/orbit_recorder.hpp"

namespace juliascope {
namespace {

// Shares of the entries. The rest hold the whole iteration limit in the longest walks.
constexpr double freelyKept = 3.0 / 8;
constexpr double keptForView = 1.0 / 2;

/// A walk is never interrupted, so it must be short beside a launch.
constexpr int longestWalk = 2048;
/// A step in float-float rounds by this much, and a walk's reference must keep this many bits.
constexpr double log2WalkRounding = -46;
constexpr int walkBits = 32;

}  // namespace

OrbitRecorder::OrbitRecorder(const Recipe& recipe, int mostEntries, int count, const Linear& image)
    : recipe_(recipe),
      mostEntries_(mostEntries),
      count_(count),
      blas_(recipe.isOfSeeds(), recipe.mirrors()),
      way_{.image = {image}} {}

bool OrbitRecorder::add(const Step& step) {
    const Merging merging = mergingOf(step);
    const bool goesOn = leapTakes(step, merging);
    if (!goesOn) {
        endLeap();
        noteShortcut();
        // A leap is the shortest BLA, and so starts at an even entry.
        leap_ = orbit_.entries.size() % 2 == 0 ? merging : Merging::None;
    }
    const bool isFree = leap_ == Merging::Free;
    const BlaTree::Run run{step.derivatives.byPoint, step.derivatives.bySeed,
                           isFree ? endlessRadius : step.log2Radius,
                           isFree ? endlessRadius : step.log2SeedRadius};
    const bool hasEntry = !rest_;
    if (rest_) {
        blas_.extend(*rest_, run);
    } else {
        addEntry(step);
        log2Drift_ = log2WalkRounding;
        if (goesOn) {
            rest_ = run;
        } else {
            blas_.add(step.entry.point, run);
        }
    }
    if (leap_ == Merging::Forced) {
        log2Drift_ = log2OfSum(log2Drift_ + step.entry.log2Slope, log2WalkRounding);
    }
    way_.image = way_.image.after(step.derivatives, FloatExp(recipe_.isOfSeeds() ? 1.0 : 0.0));
    if (count_ < 0) {
        way_.image = {way_.image.now};  // The point before an orbit's start is 0, not its pixel.
    }
    way_.log2Slope += step.entry.log2Slope;
    way_.log2Radius = std::min(way_.log2Radius, step.log2PixelRadius);
    ++count_;
    return hasEntry;
}

OrbitRecorder::Merging OrbitRecorder::mergingOf(const Step& step) const {
    if (step.needsEntry || step.log2Radius <= noRadius) {
        return Merging::None;
    }
    if (step.isAlwaysLinear && !recipe_.wantsEveryStep) {
        return Merging::Free;
    }
    const double share = step.log2PixelRadius < recipe_.log2Reach ? keptForView : freelyKept;
    const bool hasRoom = static_cast<double>(orbit_.entries.size()) < share * mostEntries_;
    return hasRoom ? Merging::None : Merging::Forced;
}

bool OrbitRecorder::leapTakes(const Step& step, Merging merging) const {
    if (leap_ != Merging::Forced || merging == Merging::None) {
        return leap_ == Merging::Free && merging == Merging::Free;
    }
    // Only a power has the float-float step that a walk needs.
    return !rest_ || !recipe_.family.power ||
           (rest_->steps + 1 < longestWalk && log2Drift_ < step.log2Radius + linearBits - walkBits);
}

void OrbitRecorder::addEntry(const Step& step) {
    orbit_.entries.push_back(step.entry);
    orbit_.entries.back().count = count_;
}

/// One for each power of two, which is all that a view can ask for.
void OrbitRecorder::noteShortcut() {
    std::vector<ReferenceOrbit::Shortcut>& all = orbit_.shortcuts;
    if (way_.log2Radius < -recipe_.depth) {
        return;
    }
    way_.index = static_cast<int>(orbit_.entries.size());
    if (all.size() > 1 && std::floor(all.back().log2Radius) == std::floor(way_.log2Radius)) {
        all.pop_back();
    }
    all.push_back(way_);
}

void OrbitRecorder::endLeap() {
    if (!rest_) {
        return;
    }
    ReferenceOrbit::Entry& entry = orbit_.entries.back();
    blas_.add(entry.point, *rest_);
    if (rest_->steps > 1) {
        entry.log2Slope = rest_->a.log2();
        entry.log2Bend = noRadius;
        (leap_ == Merging::Free ? orbit_.hasFreeLeaps : orbit_.needsWalking) = true;
    }
    rest_.reset();
}

ReferenceOrbit OrbitRecorder::finish() {
    orbit_.blas = blas_.take();
    return std::move(orbit_);
}

}  // namespace juliascope
