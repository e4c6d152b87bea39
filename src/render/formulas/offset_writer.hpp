#pragma once

#include <string>

#include "formula/offset_form.hpp"

namespace juliascope {

/// The macros that kernels/deep/formulas/ wants to know of a formula.
std::string offsetMacrosOf(const OffsetForm& form);

/// Its two routines, in the rules of kernels/deep/formulas/rules.cl. As with `openClOf`, the text
/// has none of the formula's numbers.
std::string offsetRoutinesOf(const OffsetForm& form);

}  // namespace juliascope
