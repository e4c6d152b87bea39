// All that differs between window systems is in this file.

#include "display/context_properties.hpp"

#if defined(_WIN32)
#include <windows.h>
#elif defined(__APPLE__)
#include <OpenCL/cl_gl_ext.h>
#include <OpenGL/OpenGL.h>
#else
#include <EGL/egl.h>
#include <GL/glx.h>
#endif

#if defined(_WIN32)
// On a laptop with two GPUs, drivers look for these in the program and then give OpenGL the fast
// one, which is where OpenCL runs.
extern "C" {
__declspec(dllexport) extern const DWORD NvOptimusEnablement = 1;
__declspec(dllexport) extern const DWORD AmdPowerXpressRequestHighPerformance = 1;
}
#endif

namespace juliascope {

std::vector<cl_context_properties> sharingProperties() {
    const auto value = [](auto handle) { return reinterpret_cast<cl_context_properties>(handle); };
#if defined(_WIN32)
    return {CL_GL_CONTEXT_KHR, value(wglGetCurrentContext()), CL_WGL_HDC_KHR,
            value(wglGetCurrentDC())};
#elif defined(__APPLE__)
    return {CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE,
            value(CGLGetShareGroup(CGLGetCurrentContext()))};
#else
    if (glXGetCurrentContext() != nullptr) {
        return {CL_GL_CONTEXT_KHR, value(glXGetCurrentContext()), CL_GLX_DISPLAY_KHR,
                value(glXGetCurrentDisplay())};
    }
    return {CL_GL_CONTEXT_KHR, value(eglGetCurrentContext()), CL_EGL_DISPLAY_KHR,
            value(eglGetCurrentDisplay())};
#endif
}

}  // namespace juliascope
