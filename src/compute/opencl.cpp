#include "compute/opencl.hpp"

#include <fmt/format.h>

namespace juliascope {
namespace {

/// The codes that a correct program can meet.
std::string_view errorName(cl_int code) {
    switch (code) {
        case CL_DEVICE_NOT_FOUND: return "CL_DEVICE_NOT_FOUND";
        case CL_DEVICE_NOT_AVAILABLE: return "CL_DEVICE_NOT_AVAILABLE";
        case CL_COMPILER_NOT_AVAILABLE: return "CL_COMPILER_NOT_AVAILABLE";
        case CL_MEM_OBJECT_ALLOCATION_FAILURE: return "CL_MEM_OBJECT_ALLOCATION_FAILURE";
        case CL_OUT_OF_RESOURCES: return "CL_OUT_OF_RESOURCES";
        case CL_OUT_OF_HOST_MEMORY: return "CL_OUT_OF_HOST_MEMORY";
        case CL_IMAGE_FORMAT_NOT_SUPPORTED: return "CL_IMAGE_FORMAT_NOT_SUPPORTED";
        case CL_INVALID_CONTEXT: return "CL_INVALID_CONTEXT";
        case CL_INVALID_COMMAND_QUEUE: return "CL_INVALID_COMMAND_QUEUE";
        case CL_INVALID_WORK_GROUP_SIZE: return "CL_INVALID_WORK_GROUP_SIZE";
        case CL_INVALID_OPERATION: return "CL_INVALID_OPERATION";
        case CL_INVALID_GL_OBJECT: return "CL_INVALID_GL_OBJECT";
        case CL_INVALID_PROPERTY: return "CL_INVALID_PROPERTY";
        case -1000: return "CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR";
        default: return "an unexpected error";
    }
}

}  // namespace

std::string describe(const cl::Error& error) {
    return fmt::format("{} failed with {} ({})", error.what(), errorName(error.err()), error.err());
}

std::string describe(const std::exception& error) {
    const auto* fromOpenCl = dynamic_cast<const cl::Error*>(&error);
    return fromOpenCl != nullptr ? describe(*fromOpenCl) : error.what();
}

}  // namespace juliascope
