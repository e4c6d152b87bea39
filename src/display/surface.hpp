#pragma once

#include <functional>
#include <memory>
#include <span>

#include "compute/compute.hpp"
#include "display/canvas.hpp"
#include "display/path.hpp"

namespace juliascope {

/// The driver failed to share an OpenGL object, to acquire it or to release it. The device itself
/// may be sound, so readback is worth a try.
class SharingError : public cl::Error {
public:
    explicit SharingError(const cl::Error& cause) : cl::Error(cause) {}
};

/// Gets what kernels write into the objects that OpenGL draws. Only this layer knows both APIs.
class Surface {
public:
    Surface() = default;
    Surface(const Surface&) = delete;
    Surface& operator=(const Surface&) = delete;
    virtual ~Surface() = default;

    /// Gives the canvas its OpenCL alias, whose content is undefined.
    virtual void attach(Canvas& canvas) const = 0;

    /// Calls `enqueueKernels`, which may write the aliases of `canvases`; OpenGL may draw them
    /// afterwards. Returns the bytes that passed through the host, in both directions together.
    virtual std::size_t paint(std::span<Canvas* const> canvases,
                              const std::function<void()>& enqueueKernels) const = 0;
};

/// The alias is the OpenGL object itself. `compute` must share with the current context.
///
/// Some drivers share only plain textures, so any other canvas that is refused gets a readback
/// alias (see Canvas::isShared). A refused picture throws SharingError, as does a failed hand-over.
std::unique_ptr<Surface> makeSharedSurface(const Compute& compute);

/// The alias is a separate object, read back to pinned memory and uploaded from there.
std::unique_ptr<Surface> makeReadbackSurface(const Compute& compute);

inline std::unique_ptr<Surface> makeSurface(Path path, const Compute& compute) {
    return path == Path::ZeroCopy ? makeSharedSurface(compute) : makeReadbackSurface(compute);
}

}  // namespace juliascope
