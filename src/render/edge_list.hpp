#pragma once

#include <optional>

#include "render/prefix_sum.hpp"

namespace juliascope {

/// The pixels that need more samples, found and listed on the device.
class EdgeList {
public:
    /// The sum of second differences, in 8-bit levels, from which a pixel is listed. 0 lists all.
    static constexpr int defaultThreshold = 64;

    explicit EdgeList(ProgramLibrary& programs);
    EdgeList(const EdgeList&) = delete;
    EdgeList& operator=(const EdgeList&) = delete;
    ~EdgeList();

    bool prepare(Seconds patience);

    /// `colors` has one word a pixel of an image of `size`. Only its first `rows` are listed.
    void enqueue(const cl::Buffer& colors, Size size, int rows, int threshold);

    /// The indices of the pixels, in order, and one int that says how many there are.
    [[nodiscard]] const cl::Buffer& pixels() const { return *pixels_; }
    [[nodiscard]] const cl::Buffer& length() const { return sum_.total(); }

    /// Nothing waits for the length, but once it has arrived it spares empty launches.
    [[nodiscard]] std::optional<int> lengthIfKnown() const;

private:
    ProgramLibrary& programs_;
    PrefixSum sum_;
    ScratchBuffer marks_;
    ScratchBuffer offsets_;
    ScratchBuffer pixels_;
    cl_int length_ = 0;
    cl::Event lengthArrived_;
};

}  // namespace juliascope
