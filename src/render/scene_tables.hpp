#pragma once

#include <optional>

#include "compute/scratch_buffer.hpp"
#include "dynamics/neutral_trap.hpp"
#include "render/deep/deep_tables.hpp"
#include "render/formulas/formula_table.hpp"
#include "render/sampling/grid.hpp"
#include "render/variant.hpp"

namespace juliascope {

/// Turns a request into what the kernels that iterate read: their parameters, and the buffers for
/// the interior trap, the formula and the reference orbits. Each is uploaded only when it changes.
class SceneTables {
public:
    explicit SceneTables(const Compute& compute, std::shared_ptr<ReferenceCache> references = {})
        : discBuffer_(compute), formula_(compute), deep_(compute, std::move(references)) {}

    /// False while a deep view's reference orbits are not ready within `patience`. The functions
    /// below need a request that is prepared.
    bool prepare(const Request& request, const Variant& variant, Seconds patience);

    /// The steps that the view takes to grow as large as the whole set.
    [[nodiscard]] int stepsToGrow(const View& view) const {
        return isDeep_ ? deep_.stepsToGrow(view) : 0;
    }
    /// Orbits near a small copy of the set take this many steps for each one near the whole set.
    [[nodiscard]] int longestPeriod(const View& view) const {
        return isDeep_ ? deep_.longestPeriod(view) : 1;
    }
    /// An automatic limit stays within this.
    [[nodiscard]] int highestExactLimit() const {
        return isDeep_ ? deep_.highestExactLimit() : maxIterations;
    }

    /// Of the work that `prepare` waits for.
    [[nodiscard]] double share() const { return isDeep_ ? deep_.share() : 0; }
    /// Of a deep view: why some point may get kernel::UNKNOWN for its count.
    [[nodiscard]] std::string whyUnknown() const { return deep_.whyUnknown(); }
    [[nodiscard]] bool needsWalking() const { return isDeep_ && deep_.needsWalking(); }
    /// If the seed is a slow one whose orbit of 0 escapes, the step at which it does; or else 0.
    [[nodiscard]] int criticalEscape() const { return isDeep_ ? deep_.criticalEscape() : 0; }

    kernel::FrameParams load(const Request& request, const Grid& grid, int limit);

    [[nodiscard]] const cl::Buffer& discs() const { return *discBuffer_; }
    [[nodiscard]] const cl::Buffer& formula() const { return *formula_; }
    [[nodiscard]] const cl::Buffer& points() const { return deep_.points(); }
    [[nodiscard]] const cl::Buffer& blaEntries() const { return deep_.blaEntries(); }

private:
    void loadDiscs(const Request& request, const Variant& variant);
    void describeTrap(kernel::FrameParams& frame) const;

    ScratchBuffer discBuffer_;
    FormulaBuffer formula_;
    DeepTables deep_;
    bool isDeep_ = false;

    /// What the discs depend on, besides the seed.
    struct TrapUse {
        bool forShading = false;
        bool wholeOrbits = false;
        std::optional<double> bailout;

        bool operator==(const TrapUse&) const = default;
    };

    std::optional<Complex> seed_;
    CriticalFate fate_;
    std::optional<TrapUse> trapUse_;
    std::vector<Disc> discs_;
    std::optional<NeutralTrap> neutral_;
};

}  // namespace juliascope
