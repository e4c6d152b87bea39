#include "render/deep/formula_records.hpp"

#include <bit>

#include "render/deep/record_layout.hpp"

namespace juliascope {
namespace {

/// A step as a polynomial or a linear map, and the offsets of z and of the seed for which it holds.
struct TableStep {
    std::array<FloatExp, kernel::TERM_SLOTS> terms;
    double log2Radius = noRadius;
    double log2SeedRadius = noRadius;
};

/// Within it, no term that the kernel lacks is more than a float's rounding of the largest that it
/// has. Two are looked at, since symmetry can make every other term 0.
double log2RadiusOfPolynomial(const StepModel::TaylorTerms& terms) {
    constexpr double log2Error = -22;
    double radius = endlessRadius;
    for (int lacking = kernel::TAYLOR_TERMS + 1; lacking < std::ssize(terms); ++lacking) {
        double widest = noRadius;
        for (int order = 1; order <= kernel::TAYLOR_TERMS; ++order) {
            const double ratio = log2Error + terms.at(order).log2() - terms.at(lacking).log2();
            widest = std::max(widest, ratio / (lacking - order));
        }
        radius = terms.at(lacking).isZero() ? radius : std::min(radius, widest);
    }
    return radius;
}

TableStep polynomialOf(const StepModel& model, const StepBounds& bounds) {
    // The seed's offset appears only once in each term, so it must be small.
    constexpr double log2LargestSeedOffset = -17;
    const StepModel::TaylorTerms terms = model.taylorTerms();
    TableStep step{{terms[1], terms[2], terms[3], terms[4]},
                   std::min(log2RadiusOfPolynomial(terms), bounds.domain),
                   std::min(bounds.domain + bounds.seedShare, log2LargestSeedOffset)};
    if (model.form().seedVaries) {
        const StepModel::TaylorTerms ofSeed = model.taylorTerms(0, 1);
        step.terms[4] = ofSeed[1];
        step.terms[5] = model.taylorTerms(1, 1)[2] - terms[2] - ofSeed[2];
        if (!ofSeed[2].isZero()) {
            step.log2SeedRadius = std::min(
                step.log2SeedRadius, log2LargestSeedOffset + ofSeed[1].log2() - ofSeed[2].log2());
        }
    }
    return step;
}

TableStep linearMapOf(const StepModel& model, const StepBounds& bounds, double log2Radius) {
    const auto& [byPoint, byPrevious, bySeed] = model.derivatives();
    return {{byPoint.straight, byPoint.mirrored, byPrevious.straight, byPrevious.mirrored,
             bySeed.straight, bySeed.mirrored},
            log2Radius,
            log2Radius + bounds.seedShare};
}

/// Until the orbits are joined, a link holds the number of its orbit.
int codeOf(const std::optional<Link>& link) {
    return link ? 2 * link->orbit + (link->toPixel ? 1 : 0) : +kernel::NO_LINK;
}

}  // namespace

FormulaRecords::FormulaRecords(const OffsetForm& form)
    : form_(form),
      length_(recordLength(form)),
      startSlots_(slotsOf(form.graph, form.start)),
      stepSlots_(slotsOf(form.graph, form.step)) {}

void FormulaRecords::add(const FormulaWalker& walker, double log2LinearRadius,
                         const EntryNotes& notes, std::vector<kernel::Coefficient>& records) const {
    using namespace kernel;
    const StepModel& model = walker.model();
    const StepBounds bounds = model.wideBounds();
    TableStep step;
    if (!walker.isAtPixel() && !model.ends()) {
        step = form_.isAnalytic && !form_.remembers()
                   ? polynomialOf(model, bounds)
                   : linearMapOf(model, bounds, log2LinearRadius);
    }
    records.resize(records.size() + length_);
    const std::span record = std::span(records).last(length_);
    record[JUNCTION_SLOT] = std::bit_cast<Coefficient>(
        Junction{codeOf(notes.toCriticalPoint), codeOf(notes.acrossCut), 0, notes.flags});
    record[LIMITS_SLOT] = std::bit_cast<Coefficient>(
        StepLimits{exponentWithin(step.log2Radius), exponentWithin(step.log2SeedRadius),
                   static_cast<int>(std::max(bounds.noiseOfPoints, noRadius / 8)),
                   exponentWithin(notes.log2TrapRadius)});
    record[CRITICAL_OFFSET_SLOT] = coefficientOf(notes.toCriticalPoint.value_or(Link()).offset);
    record[CUT_OFFSET_SLOT] = coefficientOf(notes.acrossCut.value_or(Link()).offset);
    record[PREVIOUS_SLOT] = coefficientOf(model.at(Op::Previous));
    for (std::size_t term = 0; term < step.terms.size(); ++term) {
        record[FIRST_TERM_SLOT + term] = coefficientOf(step.terms.at(term));
    }
    for (const auto& [id, slot] : walker.isAtPixel() ? startSlots_ : stepSlots_) {
        record[slot] = coefficientOf(model.at(id));
        if (const Node& node = form_.graph[id]; node.op == Op::Log) {
            record[slot + 1] = coefficientOf(model.values().at(node.first).parts().second);
        }
    }
}

void FormulaRecords::join(std::vector<ReferenceOrbit>& orbits) const {
    std::vector<int> firsts{0};
    for (const ReferenceOrbit& orbit : orbits) {
        firsts.push_back(firsts.back() + orbit.last() + 1);
    }
    const auto indexOf = [&](int code) {
        if (code == kernel::NO_LINK) {
            return code;
        }
        const bool skipsPixel = code % 2 == 0 && orbits[code / 2].entries.front().count < 0;
        return firsts[code / 2] + (skipsPixel ? 1 : 0);
    };
    for (ReferenceOrbit& orbit : orbits) {
        for (int index = 0; index <= orbit.last(); ++index) {
            kernel::Coefficient& slot = orbit.records[index * length_ + kernel::JUNCTION_SLOT];
            auto junction = std::bit_cast<kernel::Junction>(slot);
            junction.to_critical_point = indexOf(junction.to_critical_point);
            junction.across_cut = indexOf(junction.across_cut);
            // A BLA starts at a multiple of its length.
            const unsigned marked =
                index | std::bit_floor(static_cast<unsigned>(orbit.last() - index));
            junction.longest_bla = index < orbit.last() ? 1 << std::countr_zero(marked) : 0;
            junction.flags |= orbit.stepsAfter(index) > 1 ? +kernel::IN_LEAP : 0;
            slot = std::bit_cast<kernel::Coefficient>(junction);
        }
    }
}

}  // namespace juliascope
