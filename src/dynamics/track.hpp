#pragma once

#include <optional>
#include <span>

#include "base/progress.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {

/// A deep view of a Julia set, held without big numbers: as the orbit of its centre, up to where
/// the view has grown to an ordinary size. Run backwards that orbit contracts, so doubles are
/// enough.
class Track {
public:
    /// Empty if the orbit passes so near a critical point that they are not.
    static std::optional<Track> of(const Family& family, const Point& seed, const Ascent& ascent);

    /// For a nearby seed, and the place to which that moves the end. Empty if some step cannot be
    /// undone for that seed.
    [[nodiscard]] std::optional<Track> withSeed(const Point& seed, Complex end) const;
    /// For the view about `spot` of this one, `scale` times as large. Empty if that view is no
    /// longer deep, or holds nothing of the set.
    [[nodiscard]] std::optional<Track> reframed(Complex spot, const FloatExp& scale) const;

    [[nodiscard]] const Family& family() const { return family_; }
    [[nodiscard]] const Point& seed() const { return seed_; }
    [[nodiscard]] const FloatExp& extent() const { return extent_; }
    [[nodiscard]] Complex end() const { return points_.back(); }
    [[nodiscard]] Complex endExtent() const { return endExtent_; }

    /// The last steps, before which the view is so small that a step only magnifies it.
    struct Tail {
        int first = 0;
        std::span<const Complex> points;
        FloatExp extent;  ///< At the first of them.
    };
    [[nodiscard]] Tail tail() const {
        return {tailStart_, std::span(points_).subspan(tailStart_), tailExtent_};
    }

    /// Its centre is right only as far as a double goes.
    [[nodiscard]] View roughView() const;
    /// Takes seconds at the greatest depths.
    [[nodiscard]] View exactView(const ProgressReport& report = {}) const;

private:
    Track() = default;
    /// The points are only guides, apart from the last.
    static std::optional<Track> ledBy(Family family, Point seed, std::vector<Complex> points,
                                      Complex endExtent);

    Family family_;
    Point seed_;
    std::vector<Complex> points_;
    Complex endExtent_;
    FloatExp extent_;
    int tailStart_ = 0;
    FloatExp tailExtent_;
};

}  // namespace juliascope
