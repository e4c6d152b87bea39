#pragma once

#include <string>

#include "render/formulas/routines.hpp"

namespace juliascope {

/// The OpenCL C of a typed formula: a back end of kernels/formulas/formula.cl. It holds only the
/// names of operations and the indices of numbers, so nothing that the user typed is in it, and
/// formulas that differ only in their numbers get the same text.
std::string openClOf(const Definition& formula, Plane plane);

}  // namespace juliascope
