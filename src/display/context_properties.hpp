#pragma once

#include <vector>

#include "compute/opencl.hpp"

namespace juliascope {

/// The properties that tie an OpenCL context to this thread's OpenGL context, without the final 0.
std::vector<cl_context_properties> sharingProperties();

}  // namespace juliascope
