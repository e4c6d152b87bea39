#pragma once

#include <memory>
#include <vector>

#include "travel/seed_grid.hpp"

namespace juliascope {

/// Where in a parameter plane the Julia sets are intricate: along the edge of the set's large
/// parts. Far inside those parts a Julia set is a blob, and far outside it is thin dust.
///
/// The true boundary is too wild to move along, and its filaments have thin sets. So the map marks
/// the seeds of a grid whose critical orbit is slow to end, blurs the marks, and takes a level
/// curve.
class EdgeMap {
public:
    /// The formula must be a typed one. The latest few maps are kept, since each one
    /// iterates a whole grid of seeds.
    static std::shared_ptr<const EdgeMap> of(const Formula& formula,
                                             const ParameterValues& parameters = {});

    explicit EdgeMap(const SlowSeeds& slow);

    [[nodiscard]] const SeedGrid& grid() const { return grid_; }
    [[nodiscard]] const std::optional<Power>& power() const { return power_; }

    /// The point of the edge that is nearest to `seed`. It moves smoothly with the seed, except
    /// where two parts of the edge are equally near. A map without an edge gives the seed itself.
    [[nodiscard]] Complex nearestTo(Complex seed) const;

    /// From 0 on the edge to 1 a few cells away from it, on either side.
    [[nodiscard]] double plainnessOf(int cell) const;

private:
    SeedGrid grid_;
    std::optional<Power> power_;
    std::vector<float> slowShares_;  // Of the seeds around each cell.
    std::vector<Complex> edge_;
};

/// Whether a seed that moves in this scene should keep to the edge. It must show much of a Julia
/// set of a typed formula that uses the seed.
bool suitsEdge(const Scene& scene);

/// Moves a seed along the edge as a hand drags. The hand has a seed of its own, which moves freely,
/// and the real seed is drawn to the point of the edge that is nearest to the hand's.
class EdgeDrag {
public:
    EdgeDrag(std::shared_ptr<const EdgeMap> map, Complex seed)
        : map_(std::move(map)), hand_(seed) {}

    /// The seed moves at most this many times as far as the hand, so it never jumps.
    static constexpr double greatestPace = 4;

    /// Where `seed` goes when the hand moves by `way`.
    Complex moved(Complex seed, Complex way);

private:
    std::shared_ptr<const EdgeMap> map_;
    Complex hand_;
};

}  // namespace juliascope
