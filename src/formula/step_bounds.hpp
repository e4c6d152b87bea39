#pragma once

#include <span>

#include "formula/offset_form.hpp"
#include "numbers/float_exp.hpp"

namespace juliascope {

/// What a routine can do to an offset r of its inputs. All are log2. They add up the sizes of
/// terms, whatever their signs, so they hold even where the terms cancel.
struct StepBounds {
    /// The rest holds while r is below this, and r then comes to no pole, cut, fold or ending.
    double domain = 0;
    /// The same for endings alone.
    double testDomain = endlessRadius;
    /// The linear terms are at most this times r, and so their rounding is a share of that.
    double noise = noRadius;
    /// The same without the seed's terms. Beside a critical point it can be far smaller.
    double noiseOfPoints = noRadius;
    /// What is not linear is at most this times r².
    double bend = noRadius;
    /// The seed's offset counts as at most this times r.
    double seedShare = 0;

    /// For offsets of at most 2^log2Within. `values` has those of all nodes.
    static StepBounds of(const OffsetForm& form, const OffsetRoutine& routine,
                         std::span<const FloatExp> values, double log2Within);
};

}  // namespace juliascope
