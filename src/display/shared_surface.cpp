#include <exception>
#include <vector>

#include "display/surface.hpp"

namespace juliascope {
namespace {

/// OpenCL's turn with some shared objects. OpenGL must not touch them until it ends.
///
/// With cl_khr_gl_event, acquiring waits for OpenGL's earlier commands, and OpenGL's later ones
/// wait for the release, all on the device. Without it, the host must wait at both ends.
class Acquisition {
public:
    Acquisition(cl::CommandQueue queue, std::vector<cl::Memory> objects, bool implicitSync)
        : queue_(std::move(queue)), objects_(std::move(objects)), implicitSync_(implicitSync) {
        if (!implicitSync_) {
            glFinish();
        }
        try {
            queue_.enqueueAcquireGLObjects(&objects_);
        } catch (const cl::Error& error) {
            throw SharingError(error);
        }
    }
    Acquisition(const Acquisition&) = delete;
    Acquisition& operator=(const Acquisition&) = delete;

    /// Releases on the way out of an error too, which is then the one worth reporting.
    ~Acquisition() noexcept(false) {
        const bool unwinding = std::uncaught_exceptions() > 0;
        try {
            release();
        } catch (const cl::Error&) {
            if (!unwinding) {
                throw;
            }
        }
    }

private:
    void release() const {
        try {
            queue_.enqueueReleaseGLObjects(&objects_);
        } catch (const cl::Error& error) {
            throw SharingError(error);
        }
        // What fails here is a kernel or the device, and not the sharing.
        if (implicitSync_) {
            queue_.flush();
        } else {
            queue_.finish();
        }
    }

    cl::CommandQueue queue_;
    std::vector<cl::Memory> objects_;
    bool implicitSync_;
};

class SharedSurface final : public Surface {
public:
    explicit SharedSurface(const Compute& compute)
        : compute_(compute),
          implicitSync_(compute.device().has("cl_khr_gl_event")),
          fallback_(makeReadbackSurface(compute)) {}

    void attach(Canvas& canvas) const override {
        canvas.setAlias({});
        glFinish();  // The object's storage must exist before OpenCL refers to it.
        try {
            canvas.setAlias({.target = {share(canvas)}, .staging = nullptr, .shared = true});
        } catch (const cl::Error& error) {
            takeGlError();  // The driver's attempt may have left one, which is not ours.
            if (canvas.kind() == Canvas::Kind::Picture) {
                throw SharingError(error);
            }
            fallback_->attach(canvas);
        }
    }

    std::size_t paint(std::span<Canvas* const> canvases,
                      const std::function<void()>& enqueueKernels) const override {
        std::vector<cl::Memory> shared;
        std::vector<Canvas*> refused;
        for (Canvas* canvas : canvases) {
            if (canvas->isShared()) {
                shared.push_back(canvas->alias().target.memory);
            } else {
                refused.push_back(canvas);
            }
        }
        if (shared.empty()) {
            return fallback_->paint(refused, enqueueKernels);
        }
        return fallback_->paint(refused, [&] {
            // Acquiring costs the same for one object as for many, so it is done once for all.
            const Acquisition acquisition(compute_.queue(), shared, implicitSync_);
            enqueueKernels();
        });
    }

private:
    [[nodiscard]] cl::Memory share(const Canvas& canvas) const {
        const cl::Context& context = compute_.context();
        if (canvas.kind() == Canvas::Kind::Vertices) {
            return cl::BufferGL(context, CL_MEM_WRITE_ONLY, canvas.name());
        }
        return cl::ImageGL(context, CL_MEM_WRITE_ONLY, canvas.target(), 0, canvas.name());
    }

    Compute compute_;
    bool implicitSync_;
    std::unique_ptr<Surface> fallback_;
};

}  // namespace

std::unique_ptr<Surface> makeSharedSurface(const Compute& compute) {
    return std::make_unique<SharedSurface>(compute);
}

}  // namespace juliascope
