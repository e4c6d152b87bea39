#pragma once

#include "compute/scratch_buffer.hpp"
#include "render/deep/reference_cache.hpp"

namespace juliascope {

/// What kernels/iterate_deep.cl reads: the reference orbits, and where the view lies beside them.
class DeepTables {
public:
    explicit DeepTables(const Compute& compute) : points_(compute), skips_(compute) {}

    /// Whether the orbits for `request` are there, after waiting at most `patience`. The functions
    /// below need them.
    bool prepare(const Request& request, Seconds patience);

    /// The steps that the view takes to grow as large as the whole set.
    [[nodiscard]] int stepsToGrow(const View& view) const;
    /// An automatic limit stays within this.
    [[nodiscard]] int highestExactLimit() const;

    /// Places the points of a frame, which are `step` apart. Its size and limit are already set.
    void load(const Request& request, const Scaled& step, kernel::FrameParams& frame);

    [[nodiscard]] const cl::Buffer& points() const { return *points_; }
    [[nodiscard]] const cl::Buffer& skips() const { return *skips_; }

private:
    ScratchBuffer points_;
    ScratchBuffer skips_;
    ReferenceCache references_;
    const Reference* reference_ = nullptr;
    std::shared_ptr<const ReferenceOrbit> uploaded_;
};

}  // namespace juliascope
