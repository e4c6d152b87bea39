#pragma once

#include "compute/compute.hpp"

namespace juliascope {

/// A device buffer that is reused from frame to frame, and grows when it must.
class ScratchBuffer {
public:
    /// It starts with a few bytes, so that it is a valid argument for a kernel that ignores it.
    explicit ScratchBuffer(const Compute& compute) : queue_(compute.queue()) { reserve(256); }

    /// Growing discards the content.
    void reserve(std::size_t bytes) {
        if (bytes > capacity_) {
            buffer_ = nullptr;  // So that the old and the new never need room together.
            capacity_ = 0;
            buffer_ = cl::Buffer(queue_.getInfo<CL_QUEUE_CONTEXT>(), CL_MEM_READ_WRITE, bytes);
            capacity_ = bytes;
        }
    }

    template <typename Item>
    void assign(const std::vector<Item>& items) {
        reserve(items.size() * sizeof(Item));
        write(0, items);
    }

    /// From the byte `offset` on. The buffer must already be large enough. Gives the bytes written.
    template <typename Items>
    std::size_t write(std::size_t offset, const Items& items) {
        const std::size_t bytes = items.size() * sizeof(typename Items::value_type);
        if (bytes > 0) {
            queue_.enqueueWriteBuffer(buffer_, CL_TRUE, offset, bytes, items.data());
        }
        return bytes;
    }

    template <typename Item>
    [[nodiscard]] std::vector<Item> read(std::size_t count) const {
        std::vector<Item> items(count);
        if (count > 0) {
            queue_.enqueueReadBuffer(buffer_, CL_TRUE, 0, count * sizeof(Item), items.data());
        }
        return items;
    }

    void fillWithZeros(std::size_t bytes) {
        reserve(bytes);
        queue_.enqueueFillBuffer(buffer_, cl_int{0}, 0, bytes);
    }

    const cl::Buffer& operator*() const { return buffer_; }

private:
    cl::CommandQueue queue_;
    cl::Buffer buffer_;
    std::size_t capacity_ = 0;
};

}  // namespace juliascope
