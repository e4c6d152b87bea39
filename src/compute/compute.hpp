#pragma once

#include <cstddef>
#include <vector>

#include "base/geometry.hpp"
#include "compute/device.hpp"

namespace juliascope {

/// A device in use: its context and one in-order queue. Copies share both.
class Compute {
public:
    /// `sharing` holds the context properties, if any, that tie it to an OpenGL context.
    explicit Compute(Device device, std::vector<cl_context_properties> sharing = {});

    [[nodiscard]] const Device& device() const { return device_; }
    [[nodiscard]] const cl::Context& context() const { return context_; }
    [[nodiscard]] const cl::CommandQueue& queue() const { return queue_; }

    /// An RGBA image for kernels to write. A size beyond the device's limit is refused.
    [[nodiscard]] cl::Image2D makeImage(Size size, cl_channel_type type = CL_UNORM_INT8,
                                        cl_mem_flags access = CL_MEM_WRITE_ONLY) const;

    /// Copies the top left corner of an image, or of all its `layers`, to tightly packed rows.
    void readImage(const cl::Image& image, Size size, void* pixels, int layers = 1) const;

    /// Launches at least `items` work items, in groups of `group` or the nearest smaller shape
    /// that the kernel allows. Kernels ignore the surplus.
    cl::Event enqueueGrid(const cl::Kernel& kernel, Size items, Size group) const;

    /// The same for a plain row of work items, which kernels/item.cl numbers.
    cl::Event enqueueItems(const cl::Kernel& kernel, std::size_t items) const;

private:
    Device device_;
    cl::Context context_;
    cl::CommandQueue queue_;
};

template <typename... Arguments>
void setArguments(cl::Kernel& kernel, const Arguments&... arguments) {
    cl_uint index = 0;
    (kernel.setArg(index++, arguments), ...);
}

/// How long a finished command ran on the device; 0 where the driver does not say.
double deviceSeconds(const cl::Event& event);

}  // namespace juliascope
