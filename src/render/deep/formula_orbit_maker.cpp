#include "render/deep/formula_orbit_maker.hpp"

namespace juliascope {

FormulaOrbitMaker::FormulaOrbitMaker(const Recipe& recipe, const Plan& plan, FormulaLinks& links,
                                     FormulaWalker walker)
    : recipe_(recipe),
      plan_(plan),
      links_(links),
      walker_(std::move(walker)),
      layout_(*recipe.form()),
      recorder_(recipe, plan.mostEntries, plan.count, plan.image),
      bounds_{plan.trap, recipe.bailout},
      log2Farthest_(plan.log2Farthest) {
    if (recipe.family.definition->ending.hasDetours) {
        levels_.emplace(*recipe.family.definition, recipe.family.parameters);
    }
}

ReferenceOrbit FormulaOrbitMaker::make(const ProgressReport& report) {
    const double log2First = std::min(walker_.log2Radius(), -1.0);
    for (std::size_t taken = 0; !addPoint(); ++taken) {
        report(std::max(1 - walker_.log2Radius() / log2First,
                        static_cast<double>(taken) / plan_.steps));
        if (taken < plan_.guide.size()) {
            walker_.stepTo(toBig(FloatExp(plan_.guide[taken]), 53));
        } else {
            walker_.step();
        }
    }
    ReferenceOrbit orbit = recorder_.finish();
    orbit.records = std::move(records_);
    orbit.bounds = bounds_;
    orbit.fineTrap = fineTrap_;
    orbit.complete = isComplete_;
    orbit.isCutShort = !isComplete_ && orbit.steps() < plan_.steps;
    return orbit;
}

bool FormulaOrbitMaker::addPoint() {
    const StepModel& model = walker_.model();
    const bool isOwnStart = plan_.isOfView && recipe_.isOfSeeds() && recorder_.count() == 0;
    if (isOwnStart) {
        links_.noteOwnStart(walker_);
        log2Farthest_ = model.form().remembers() ? log2Farthest_ : endlessRadius;
    }
    const double within = std::min(log2InputsWithin(log2Farthest_), model.log2Scale() - 4);
    const StepBounds bounds = model.boundsWithin(within);
    OrbitRecorder::Step step{.entry = {.point = walker_.point(),
                                       .log2Slope = model.derivatives().byPoint.log2(),
                                       .log2Bend = bounds.bend,
                                       .lowestLevel = lowestLevel_},
                             .derivatives = model.derivatives(),
                             .log2Radius = noRadius,
                             .log2PixelRadius = noRadius};
    widen(step, bounds);
    step.isAlwaysLinear = step.log2Radius >= log2InputsWithin(log2Farthest_);
    EntryNotes notes;
    if (!step.isAlwaysLinear) {
        // The bounds of a high power are loose near 0, unless they are for offsets as small as z.
        widen(step, model.wideBounds());
        widen(step, model.boundsWithin(std::min(walker_.point().log2(), -4.0)));
        if (recorder_.count() > plan_.count + (isOwnStart ? 1 : 0) ||
            (plan_.isOfView && !isOwnStart)) {
            findLinks(notes);
        }
    }
    isComplete_ = completes(bounds, notes);
    const bool isLast = isComplete_ || recorder_.count() >= plan_.steps || recorder_.isFull() ||
                        walker_.isExhausted();
    notes.flags |= isLast ? +kernel::IS_LAST : 0;
    const double log2LinearRadius = step.log2Radius;
    // A BLA knows nothing of the point before, and the kernel begins each orbit by itself.
    const bool hasNoBla = model.form().remembers() || walker_.isAtPixel();
    step.log2Radius = hasNoBla ? noRadius : step.log2Radius;
    step.log2SeedRadius = step.log2Radius + bounds.seedShare;
    step.needsEntry = isLast || isOwnStart;
    if (notes.toCriticalPoint) {
        step.entry.log2Clearance = notes.toCriticalPoint->offset.log2();
    }
    if (recorder_.add(step)) {
        layout_.add(walker_, log2LinearRadius, notes, records_);
    }
    advanceFarthest(bounds, notes);
    noteLevel();
    return isLast;
}

double FormulaOrbitMaker::log2SeedReach() const {
    return recipe_.isOfSeeds() ? recipe_.log2Reach : noRadius;
}

double FormulaOrbitMaker::log2InputsWithin(double log2Offset) const {
    return std::max(log2Offset, log2SeedReach() + walker_.model().log2Scale());
}

/// Raises the step's radii to those that `bounds` prove.
void FormulaOrbitMaker::widen(OrbitRecorder::Step& step, const StepBounds& bounds) const {
    const StepModel& model = walker_.model();
    const bool hasBounds = bounds_.trap.radius > 0 || std::isfinite(bounds_.bailout);
    if (model.ends() || (hasBounds && !bounds_.passes(model.result().value(), 0))) {
        return;
    }
    step.log2Radius = std::max(step.log2Radius, model.log2LinearRadius(bounds));
    // The seed's offset may carry a pixel through a step that is flat in z.
    const Tangent& image = recorder_.image();
    const double gain = std::max({image.now.log2MostStretch(),
                                  model.form().remembers() ? image.before.log2() : noRadius,
                                  recipe_.isOfSeeds() ? -bounds.seedShare : noRadius});
    const double next =
        image.after(step.derivatives, FloatExp(recipe_.isOfSeeds() ? 1.0 : 0.0)).now.log2();
    step.log2PixelRadius =
        std::max(step.log2PixelRadius,
                 std::min(bounds.domain - gain, next - linearBits - bounds.bend - 2 * gain));
}

void FormulaOrbitMaker::findLinks(EntryNotes& notes) {
    if (!walker_.isAtPixel()) {
        notes.toCriticalPoint = links_.toCriticalPoint(walker_, log2Farthest_);
    }
    notes.acrossCut = links_.acrossCut(walker_, log2Farthest_);
}

bool FormulaOrbitMaker::completes(const StepBounds& bounds, EntryNotes& notes) {
    const StepModel& model = walker_.model();
    // Pixels on the other side of the test's border still need the orbit, unless they have grown.
    const bool allEnd =
        model.overflows() || (model.ends() && model.wideBounds().testDomain >
                                                  std::min(log2Farthest_, model.log2Scale() - 7));
    if (allEnd || walker_.isAtPixel()) {
        return allEnd;
    }
    const int leavesByLink = notes.toCriticalPoint ? +kernel::FORCES_LINK : 0;
    if (const Disc& trap = bounds_.trap;
        Disc{trap.center, trap.radius / 2}.contains(walker_.point().value())) {
        notes.log2TrapRadius = std::log2(trap.radius / 2);
        notes.flags = leavesByLink;
        return true;
    }
    if (const auto capture = attraction_.look(walker_, bounds)) {
        if (capture->isCoarse) {
            coarseTrap_ = Disc{walker_.point().value(), std::exp2(capture->log2Radius)};
        } else {
            fineTrap_ = {capture->log2Radius, capture->period};
        }
        // Each pixel of the parameter plane has a fine cycle of its own, or none.
        const bool holds = capture->isCoarse || !recipe_.isOfSeeds();
        notes.log2TrapRadius = holds ? capture->log2Radius : noRadius;
        notes.flags = leavesByLink | (capture->isCoarse ? 0 : +kernel::TRAP_IS_FINE);
        return true;
    }
    // As for a power, once a view of seeds covers a critical point, all its pixels can rebase.
    if (recipe_.isOfSeeds() && notes.toCriticalPoint &&
        notes.toCriticalPoint->offset.log2() < recorder_.image().now.log2() - recipe_.spanDepth) {
        notes.flags = leavesByLink;
        return true;
    }
    return walker_.log2Radius() > model.form().log2OrdinaryAt(model.log2Scale()) - 4;
}

void FormulaOrbitMaker::advanceFarthest(StepBounds bounds, const EntryNotes& notes) {
    const StepModel& model = walker_.model();
    if (model.form().remembers()) {
        // Nothing rebases, so the view's own image tells. It only decides which cuts get links.
        log2Farthest_ =
            plan_.isOfView ? recipe_.log2Reach + recorder_.image().now.log2() + 2 : endlessRadius;
        return;
    }
    double farthest = log2Farthest_;
    if (notes.toCriticalPoint && notes.toCriticalPoint->offset.log2() < farthest) {
        // A pixel that is further from the reference than the critical point is has rebased.
        farthest = notes.toCriticalPoint->offset.log2();
        bounds = model.boundsWithin(log2InputsWithin(farthest));
    }
    const double within = log2InputsWithin(farthest);
    const Derivatives& slopes = model.derivatives();
    const double linear = log2OfSum(slopes.byPoint.log2MostStretch() + farthest,
                                    slopes.bySeed.log2MostStretch() + log2SeedReach());
    log2Farthest_ = bounds.domain < within
                        ? endlessRadius
                        : std::max(log2OfSum(linear, bounds.bend + 2 * within), noRadius);
}

void FormulaOrbitMaker::noteLevel() {
    if (levels_ && !walker_.isAtPixel()) {
        levels_->start(walker_.point().value(), recipe_.seed.value());
        lowestLevel_ = std::fmin(lowestLevel_, static_cast<float>(levels_->escapeLevel()));
    }
}

}  // namespace juliascope
