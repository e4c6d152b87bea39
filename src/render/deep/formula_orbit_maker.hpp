#pragma once

#include <span>

#include "base/progress.hpp"
#include "dynamics/attraction_watch.hpp"
#include "formula/formula_orbit.hpp"
#include "render/deep/formula_links.hpp"
#include "render/deep/orbit_recorder.hpp"

namespace juliascope {

/// Walks one reference orbit of a formula to its end.
class FormulaOrbitMaker {
public:
    struct Plan {
        bool isOfView = false;
        int count = 0;                        ///< Of its first point,
        Linear image;                         ///< and what a pixel's offset has become there.
        double log2Farthest = endlessRadius;  ///< That a pixel can be from that point.
        int steps = 0;
        int mostEntries = 0;
        /// The points that follow the first, as far as they are given.
        std::span<const Complex> guide;
        Disc trap;  ///< About a point of its cycle, if that is known.
    };

    FormulaOrbitMaker(const Recipe& recipe, const Plan& plan, FormulaLinks& links,
                      FormulaWalker walker);

    ReferenceOrbit make(const ProgressReport& report);

    /// If it was attracted to a cycle that plain floats can find, a disc about a point of that.
    [[nodiscard]] const std::optional<Disc>& coarseTrap() const { return coarseTrap_; }

private:
    /// True if that was the last.
    bool addPoint();
    void widen(OrbitRecorder::Step& step, const StepBounds& bounds) const;
    void findLinks(EntryNotes& notes);
    bool completes(const StepBounds& bounds, EntryNotes& notes);
    void advanceFarthest(StepBounds bounds, const EntryNotes& notes);
    void noteLevel();

    [[nodiscard]] double log2SeedReach() const;
    /// Of any input's offset, for a pixel that is that far off.
    [[nodiscard]] double log2InputsWithin(double log2Offset) const;

    const Recipe& recipe_;
    Plan plan_;
    FormulaLinks& links_;
    FormulaWalker walker_;
    FormulaRecords layout_;
    OrbitRecorder recorder_;
    ReferenceOrbit::Bounds bounds_;
    AttractionWatch attraction_;
    double log2Farthest_;
    std::vector<kernel::Coefficient> records_;
    std::optional<Disc> coarseTrap_;
    std::optional<ReferenceOrbit::Trap> fineTrap_;
    std::optional<FormulaOrbit<double>> levels_;  // If the formula's escapes have detours.
    float lowestLevel_ = 0;
    bool isComplete_ = false;
};

}  // namespace juliascope
