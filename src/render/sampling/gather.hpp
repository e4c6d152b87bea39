#pragma once

#include "render/sampling/prefix_sum.hpp"

namespace juliascope {

/// Turns marks, one bit each, into the list of their numbers, without leaving the device.
class Gather {
public:
    explicit Gather(ProgramLibrary& programs);

    bool prepare(Seconds patience);

    /// The first step. `marks` must stay as they are until the second.
    void count(const cl::Buffer& marks, int words);
    /// How many there are. Waits for that.
    [[nodiscard]] int readCount() const { return sum_.readTotal(); }
    /// The second: fills `list` in order.
    void list(const cl::Buffer& list);

private:
    ProgramLibrary& programs_;
    PrefixSum sum_;
    ScratchBuffer offsets_;
    cl::Buffer marks_;
    int words_ = 0;
};

}  // namespace juliascope
