#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace juliascope {

/// How one system differs from the others in what is merely data.
struct SystemTraits {
    /// What to install when there is no OpenCL device.
    std::string_view driverAdvice;
    /// What to do about a device that cannot write images.
    std::string_view imageAdvice;
    /// How to have OpenGL run on the faster of two GPUs.
    std::string_view offloadAdvice;
    std::string_view ffmpegAdvice;
    /// Whether the Command key does what Ctrl does elsewhere.
    bool hasCommandKey = false;
};

SystemTraits systemTraits();

/// No OpenCL function may be called if this is false.
bool hasOpenCl();

/// The properties that tie an OpenCL context to this thread's OpenGL context, without the final 0.
std::vector<std::intptr_t> sharingProperties();

}  // namespace juliascope
