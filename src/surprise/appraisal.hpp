#pragma once

#include "surprise/glimpse.hpp"

namespace juliascope {

/// What a glimpse says of its picture. All but the last are shares, from 0 to 1.
struct Appraisal {
    double stuck = 0;    ///< Of the cells whose orbits never end.
    double empty = 0;    ///< Of those that are far from the set,
    double crowded = 0;  ///< and of those so near that a large picture would show only grain.
    double shape = 0;    ///< Of the ranks' variance that belongs to large forms,
    double rings = 0;    ///< and of that, what the distance from one point alone explains.
    double pupil = 0;    ///< Of the slowest cells that lie in the middle, as in a rosette.
    double cutOff = 0;   ///< Of the slower cells that lie at the frame's edge.
    double steps = 0;    ///< Of a middling orbit.

    static Appraisal of(const Glimpse& glimpse);

    /// From 0 for the empty, the noisy and the familiar, to 1.
    [[nodiscard]] double score() const;
};

/// From the middle along the direction in which the slow cells spread most, within the round part
/// of a square glimpse. Its length is their root mean square distance, in spots.
Complex mainAxisOf(const Glimpse& glimpse);

/// From about 0 for unrelated pictures to 1 for the same, even if it is turned over. The two must
/// have one size.
double likenessOf(const Glimpse& one, const Glimpse& other);

}  // namespace juliascope
