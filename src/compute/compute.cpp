#include "compute/compute.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"

namespace juliascope {

Compute::Compute(Device device, std::vector<cl_context_properties> sharing)
    : device_(std::move(device)) {
    sharing.insert(sharing.end(), {CL_CONTEXT_PLATFORM,
                                   reinterpret_cast<cl_context_properties>(device_.platform()), 0});
    context_ = cl::Context(device_.handle, sharing.data());
    queue_ = cl::CommandQueue(context_, device_.handle, CL_QUEUE_PROFILING_ENABLE);
}

cl::Image2D Compute::makeImage(Size size, cl_channel_type type, cl_mem_flags access) const {
    if (std::max(size.width, size.height) > device_.maxImageSide) {
        throw InputError(
            fmt::format("{}x{} is beyond the limit of {} pixels a side for images on {}",
                        size.width, size.height, device_.maxImageSide, device_.name));
    }
    return {context_, access, cl::ImageFormat(CL_RGBA, type), static_cast<std::size_t>(size.width),
            static_cast<std::size_t>(size.height)};
}

void Compute::readImage(const cl::Image& image, Size size, void* pixels, int layers) const {
    const std::array region{static_cast<std::size_t>(size.width),
                            static_cast<std::size_t>(size.height),
                            static_cast<std::size_t>(layers)};
    queue_.enqueueReadImage(image, CL_TRUE, {}, region, 0, 0, pixels);
}

cl::Event Compute::enqueueGrid(const cl::Kernel& kernel, Size items, Size group) const {
    const auto largest = kernel.getWorkGroupInfo<CL_KERNEL_WORK_GROUP_SIZE>(device_.handle);
    const Size whole{roundUp(items.width, group.width), roundUp(items.height, group.height)};
    while (group.area() > largest) {
        (group.height > 1 ? group.height : group.width) /= 2;
    }
    cl::Event event;
    queue_.enqueueNDRangeKernel(kernel, cl::NullRange, cl::NDRange(whole.width, whole.height),
                                cl::NDRange(group.width, group.height), nullptr, &event);
    return event;
}

cl::Event Compute::enqueueItems(const cl::Kernel& kernel, std::size_t items) const {
    // Folded, so that no axis is longer than a driver allows.
    constexpr std::size_t longestRow = 4096;
    const Size grid{static_cast<int>(std::min(items, longestRow)),
                    static_cast<int>(divideUp(items, longestRow))};
    return enqueueGrid(kernel, grid, {device_.isCpu ? 16 : 128, 1});
}

double deviceSeconds(const cl::Event& event) {
    const cl_ulong start = event.getProfilingInfo<CL_PROFILING_COMMAND_START>();
    return 1e-9 * static_cast<double>(event.getProfilingInfo<CL_PROFILING_COMMAND_END>() - start);
}

}  // namespace juliascope
