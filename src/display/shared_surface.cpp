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
        queue_.enqueueAcquireGLObjects(&objects_);
    }
    Acquisition(const Acquisition&) = delete;
    Acquisition& operator=(const Acquisition&) = delete;

    /// Releases on the way out of an error too, which is then the one worth reporting.
    ~Acquisition() noexcept(false) {
        const bool unwinding = std::uncaught_exceptions() > 0;
        try {
            queue_.enqueueReleaseGLObjects(&objects_);
            implicitSync_ ? queue_.flush() : queue_.finish();
        } catch (const cl::Error&) {
            if (!unwinding) {
                throw;
            }
        }
    }

private:
    cl::CommandQueue queue_;
    std::vector<cl::Memory> objects_;
    bool implicitSync_;
};

class SharedSurface final : public Surface {
public:
    explicit SharedSurface(Compute compute)
        : compute_(std::move(compute)), implicitSync_(compute_.device().has("cl_khr_gl_event")) {}

    void attach(Canvas& canvas) const override {
        canvas.setTwin({});
        glFinish();  // The object's storage must exist before OpenCL refers to it.
        const cl::Context& context = compute_.context();
        if (canvas.kind() == Canvas::Kind::Vertices) {
            canvas.setTwin({cl::BufferGL(context, CL_MEM_WRITE_ONLY, canvas.name())});
        } else {
            canvas.setTwin(
                {cl::ImageGL(context, CL_MEM_WRITE_ONLY, canvas.target(), 0, canvas.name())});
        }
    }

    std::size_t paint(std::span<Canvas* const> canvases,
                      const std::function<void()>& enqueueKernels) const override {
        std::vector<cl::Memory> objects;
        for (const Canvas* canvas : canvases) {
            objects.push_back(canvas->twin().memory);
        }
        // Acquiring costs the same for one object as for many, so it is done once for all.
        const Acquisition acquisition(compute_.queue(), std::move(objects), implicitSync_);
        enqueueKernels();
        return 0;
    }

private:
    Compute compute_;
    bool implicitSync_;
};

}  // namespace

std::unique_ptr<Surface> makeSharedSurface(const Compute& compute) {
    return std::make_unique<SharedSurface>(compute);
}

}  // namespace juliascope
