#pragma once

#include "dynamics/formula_walker.hpp"
#include "render/deep/reference_orbit.hpp"

namespace juliascope {

/// Leads pixels from an entry of one reference orbit to one of another, without a step.
struct Link {
    int orbit = 0;  ///< It leads to the first entry that is no pixel, or else to that pixel.
    bool toPixel = false;
    FloatExp offset;  ///< Of the first entry's point from the second's.
};

/// What the kernel needs to know of an entry, besides its step.
struct EntryNotes {
    std::optional<Link> toCriticalPoint;
    std::optional<Link> acrossCut;
    int flags = 0;  ///< Of kernel::Junction.
    double log2TrapRadius = noRadius;
};

/// Writes the records of a formula's reference orbits, as kernels/deep/deep_params.h lays them out.
class FormulaRecords {
public:
    explicit FormulaRecords(const OffsetForm& form);

    /// For the walker's next step. No pixel within `log2LinearRadius` needs its rules.
    void add(const FormulaWalker& walker, double log2LinearRadius, const EntryNotes& notes,
             std::vector<kernel::Coefficient>& records) const;

    /// Fills in what depends on the lengths of the orbits.
    void join(std::vector<ReferenceOrbit>& orbits) const;

private:
    const OffsetForm& form_;
    int length_;
    std::map<NodeId, int> startSlots_;
    std::map<NodeId, int> stepSlots_;
};

}  // namespace juliascope
