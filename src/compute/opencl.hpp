#pragma once

#include <CL/opencl.hpp>
#include <string>

namespace juliascope {

/// Such as "clFinish failed with CL_OUT_OF_RESOURCES (-5)".
std::string describe(const cl::Error& error);

/// The message of any exception, with OpenCL's error code where it has one.
std::string describe(const std::exception& error);

}  // namespace juliascope
