#pragma once

#include <vector>

#include "compute/program_library.hpp"
#include "compute/scratch_buffer.hpp"

namespace juliascope {

/// Turns how many items each producer has into where each producer's items go in one dense list,
/// without leaving the device.
class PrefixSum {
public:
    explicit PrefixSum(ProgramLibrary& programs);

    bool prepare(Seconds patience);

    /// Replaces each of `count` ints with the sum of those before it.
    void enqueue(const cl::Buffer& values, std::size_t count);

    /// The sum of all the values. Waits for it.
    [[nodiscard]] int readTotal() const;

private:
    ProgramLibrary& programs_;
    std::vector<ScratchBuffer> levels_;
    ScratchBuffer total_;
};

}  // namespace juliascope
