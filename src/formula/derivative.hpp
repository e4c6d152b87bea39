#pragma once

#include "formula/expression.hpp"

namespace juliascope {

/// Small changes of a formula's inputs.
struct InputChanges {
    Expression z;
    Expression previous;
    Expression c;
};

/// How much `value` changes, to first order. This is forward-mode differentiation along one
/// direction, so it is right for operations such as conj and abs too.
Expression changeOf(Expression value, const InputChanges& changes);

/// The ordinary derivative with respect to z. `value` must be analytic.
Expression derivativeOf(Expression value);

/// Whether every operation on z is complex-differentiable.
bool isAnalytic(Expression value);

}  // namespace juliascope
