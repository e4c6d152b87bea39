#pragma once

#include "render/formulas/routines.hpp"

namespace juliascope {

/// What kernels/formulas/interpreter.cl runs.
struct Bytecode {
    std::vector<kernel::Instruction> instructions;
    std::array<kernel::Listing, kernel::ROUTINES> listings{};

    /// Empty if the formula needs more registers or instructions than the interpreter has.
    static std::optional<Bytecode> of(const Graph& graph, const KernelRoutines& routines);
};

}  // namespace juliascope
