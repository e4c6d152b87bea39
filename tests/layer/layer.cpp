// The layer's entry points, its faults and its log.

#include "layer/layer.hpp"

#include <CL/cl_layer.h>

#include <array>
#include <atomic>
#include <climits>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iostream>
#include <mutex>

namespace strict_layer {
namespace {

struct Tally {
    std::atomic<int> launches;
    std::atomic<int> allocations;
    std::atomic<int> largeAllocations;
    std::atomic<int> memoryReferences;
    std::atomic<int> eventReferences;
    std::atomic<cl_command_queue> deadQueue;
};

Tally& tally() {
    static Tally counts;
    return counts;
}

template <typename Handle>
Handle counted(Handle handle, std::atomic<int>& references) {
    references += handle != nullptr ? 1 : 0;
    return handle;
}

cl_int countEvent(cl_int result, const cl_event* event) {
    tally().eventReferences += result == CL_SUCCESS && event != nullptr ? 1 : 0;
    return result;
}

void logLaunch(cl_kernel kernel) {
    if (const char* path = std::getenv("STRICT_LAYER_LOG")) {
        std::array<char, 64> name{};
        driver()->clGetKernelInfo(kernel, CL_KERNEL_FUNCTION_NAME, name.size(), name.data(),
                                  nullptr);
        static std::mutex mutex;
        static std::ofstream log(path, std::ios::app);
        const std::scoped_lock lock(mutex);
        log << name.data() << ' ' << tally().memoryReferences << ' ' << tally().eventReferences
            << '\n'
            << std::flush;
    }
}

cl_int launch(cl_command_queue queue, cl_kernel kernel, cl_uint dimensions, const size_t* offset,
              const size_t* global, const size_t* local, cl_uint waits, const cl_event* waitList,
              cl_event* event) {
    const int number = ++tally().launches;
    if (number == option("lose-device") || number >= option("lose-devices").value_or(number + 1)) {
        // It is kept alive, so that no later queue gets its address.
        driver()->clRetainCommandQueue(queue);
        tally().deadQueue = queue;
    }
    if (queue == tally().deadQueue) {
        return CL_OUT_OF_RESOURCES;
    }
    logLaunch(kernel);
    return countEvent(driver()->clEnqueueNDRangeKernel(queue, kernel, dimensions, offset, global,
                                                       local, waits, waitList, event),
                      event);
}

cl_mem createBuffer(cl_context context, cl_mem_flags flags, size_t size, void* host,
                    cl_int* error) {
    const bool large = static_cast<double>(size) > option("too-large").value_or(INT_MAX);
    if (++tally().allocations == option("out-of-memory") ||
        (large && ++tally().largeAllocations == 1)) {
        *error = CL_MEM_OBJECT_ALLOCATION_FAILURE;
        return nullptr;
    }
    return counted(driver()->clCreateBuffer(context, flags, size, host, error),
                   tally().memoryReferences);
}

void addFaultsAndCounts(cl_icd_dispatch& table) {
    table.clEnqueueNDRangeKernel = launch;
    table.clCreateBuffer = createBuffer;
    if (option("null-entry")) {
        table.clGetGLContextInfoKHR = nullptr;
        table.clGetExtensionFunctionAddress = [](const char*) -> void* { return nullptr; };
        table.clGetExtensionFunctionAddressForPlatform = [](cl_platform_id, const char*) -> void* {
            return nullptr;
        };
    }
    table.clCreateImage = [](auto... arguments) {
        return counted(driver()->clCreateImage(arguments...), tally().memoryReferences);
    };
    table.clCreateFromGLTexture = [](auto... arguments) {
        return counted(driver()->clCreateFromGLTexture(arguments...), tally().memoryReferences);
    };
    table.clCreateFromGLBuffer = [](auto... arguments) {
        return counted(driver()->clCreateFromGLBuffer(arguments...), tally().memoryReferences);
    };
    table.clEnqueueReadBuffer = [](auto queue, auto buffer, auto blocking, auto offset, auto size,
                                   auto host, auto waits, auto waitList, cl_event* event) {
        return countEvent(driver()->clEnqueueReadBuffer(queue, buffer, blocking, offset, size, host,
                                                        waits, waitList, event),
                          event);
    };
    table.clRetainMemObject = [](cl_mem memory) {
        return driver()->clRetainMemObject(counted(memory, tally().memoryReferences));
    };
    table.clReleaseMemObject = [](cl_mem memory) {
        --tally().memoryReferences;
        return driver()->clReleaseMemObject(memory);
    };
    table.clRetainEvent = [](cl_event event) {
        return driver()->clRetainEvent(counted(event, tally().eventReferences));
    };
    table.clReleaseEvent = [](cl_event event) {
        --tally().eventReferences;
        return driver()->clReleaseEvent(event);
    };
}

}  // namespace

const cl_icd_dispatch*& driver() {
    static const cl_icd_dispatch* below = nullptr;
    return below;
}

std::optional<int> option(std::string_view name) {
    const char* variable = std::getenv("STRICT_LAYER");
    const std::string options = ',' + std::string(variable != nullptr ? variable : "") + ',';
    const std::string start = ',' + std::string(name);
    if (const auto at = options.find(start + '='); at != std::string::npos) {
        return std::stoi(options.substr(at + start.size() + 1));
    }
    return options.find(start + ',') != std::string::npos ? std::optional(0) : std::nullopt;
}

void violation(const std::string& what) {
    std::cerr << "strict layer: " << what << '\n';
    std::abort();
}

}  // namespace strict_layer

// NOLINTBEGIN(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
extern "C" cl_int clGetLayerInfo(cl_layer_info name, size_t size, void* value, size_t* sizeFound) {
    const cl_layer_api_version version = CL_LAYER_API_VERSION_100;
    if (name != CL_LAYER_API_VERSION || (value != nullptr && size < sizeof version)) {
        return CL_INVALID_VALUE;
    }
    if (value != nullptr) {
        std::memcpy(value, &version, sizeof version);
    }
    if (sizeFound != nullptr) {
        *sizeFound = sizeof version;
    }
    return CL_SUCCESS;
}

extern "C" cl_int clInitLayer(cl_uint entries, const cl_icd_dispatch* below, cl_uint* entriesUsed,
                              const cl_icd_dispatch** result) {
    static cl_icd_dispatch table{};
    *entriesUsed = std::min<cl_uint>(entries, sizeof table / sizeof(void*));
    std::memcpy(&table, below, *entriesUsed * sizeof(void*));
    strict_layer::driver() = below;
    strict_layer::addFaultsAndCounts(table);
    if (!strict_layer::option("real-sharing")) {
        strict_layer::addSharing(table);
    }
    *result = &table;
    return CL_SUCCESS;
}
// NOLINTEND(readability-identifier-naming,readability-inconsistent-declaration-parameter-name)
