#pragma once

#include "compute/scratch_buffer.hpp"
#include "kernels/params.h"
#include "render/request.hpp"

namespace juliascope {

/// The table of kernels/formulas/formula_table.h on the device.
class FormulaBuffer {
public:
    explicit FormulaBuffer(const Compute& compute) : buffer_(compute) {}

    /// It is uploaded only if it has changed. A power has none.
    void load(const Request& request);

    const cl::Buffer& operator*() const { return *buffer_; }

private:
    using Key = std::tuple<Formula, std::shared_ptr<const FormulaCode>, ParameterValues, Plane>;

    ScratchBuffer buffer_;
    std::optional<Key> loaded_;
};

kernel::DoublePair toDoublePair(Complex value);

}  // namespace juliascope
