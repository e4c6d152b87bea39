// The imitation of cl_khr_gl_sharing, and its rules.

#include <dlfcn.h>
#include <glad/gl.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <map>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "layer/layer.hpp"

namespace strict_layer {
namespace {

struct SharedObject {
    GLenum target = 0;
    GLuint name = 0;
    std::array<size_t, 3> region{};  ///< For a buffer, its bytes.
    int references = 1;
    bool acquired = false;
};

struct Sharing {
    cl_icd_dispatch below{};
    std::recursive_mutex mutex;
    std::map<cl_mem, SharedObject> objects;
    std::map<cl_kernel, std::map<cl_uint, cl_mem>> arguments;
    bool glBusy = false;  ///< OpenGL has drawn since its last glFinish.
    bool clBusy = false;  ///< OpenCL has released since its last clFinish.
    int acquires = 0;
    int releases = 0;
};

Sharing& sharing() {
    static Sharing state;
    return state;
}

/// The program's own pointer to an OpenGL function.
template <typename Function>
Function& loaderSlot(const char* name) {
    void* slot = dlsym(RTLD_DEFAULT, name);
    if (slot == nullptr) {
        violation(std::string("the program does not export ") + name);
    }
    return *static_cast<Function*>(slot);
}
#define GL(function) loaderSlot<decltype(glad_gl##function)>("glad_gl" #function)

/// Has `Watcher` called before an OpenGL function, with the same arguments.
template <typename Watcher, typename... Arguments>
void watch(void (*&slot)(Arguments...), Watcher /*watcher*/) {
    static std::atomic<void (*)(Arguments...)> real;
    void (*const wrapper)(Arguments...) = [](Arguments... arguments) {
        {
            const std::scoped_lock lock(sharing().mutex);
            Watcher()(arguments...);
        }
        real.load()(arguments...);
    };
    if (slot != wrapper) {
        real = std::exchange(slot, wrapper);
    }
}

GLuint boundTo(GLenum target) {
    GLint name = 0;
    GL(GetIntegerv)
    (target == GL_ARRAY_BUFFER ? GL_ARRAY_BUFFER_BINDING
     : target == GL_TEXTURE_2D ? GL_TEXTURE_BINDING_2D
                               : GL_TEXTURE_BINDING_2D_ARRAY,
     &name);
    return name;
}

/// Calls `use` with the object bound, and leaves the program's binding as it was.
template <typename Use>
void withBound(const SharedObject& object, Use use) {
    const auto bind = object.target == GL_ARRAY_BUFFER ? GL(BindBuffer) : GL(BindTexture);
    const GLuint before = boundTo(object.target);
    bind(object.target, object.name);
    use();
    bind(object.target, before);
}

void requireUnshared(bool buffers, std::span<const GLuint> names, const std::string& deed) {
    for (const auto& [memory, object] : sharing().objects) {
        if ((object.target == GL_ARRAY_BUFFER) == buffers &&
            std::ranges::count(names, object.name) > 0) {
            violation("an object was " + deed + " while shared");
        }
    }
}

void onGlRead() {
    if (std::ranges::any_of(sharing().objects, [](auto& entry) { return entry.second.acquired; })) {
        violation("OpenGL was used before the release");
    }
    if (sharing().clBusy && !option("implicit-sync")) {
        violation("OpenGL was used without clFinish after the release");
    }
    sharing().glBusy = true;
}

void watchOpenGl() {
    constexpr auto resizing = [](GLenum target, auto...) {
        requireUnshared(target == GL_ARRAY_BUFFER, std::array{boundTo(target)}, "resized");
    };
    watch(GL(Finish), [] { sharing().glBusy = false; });
    watch(GL(DrawArrays), [](auto...) { onGlRead(); });
    watch(GL(GetTexImage), [](auto...) { onGlRead(); });
    watch(GL(TexImage2D), resizing);
    watch(GL(TexImage3D), resizing);
    watch(GL(BufferData), resizing);
    watch(GL(DeleteTextures), [](GLsizei count, const GLuint* names) {
        requireUnshared(false, std::span(names, count), "deleted");
    });
    watch(GL(DeleteBuffers), [](GLsizei count, const GLuint* names) {
        requireUnshared(true, std::span(names, count), "deleted");
    });
}

cl_mem share(cl_mem memory, const SharedObject& object) {
    const std::scoped_lock lock(sharing().mutex);
    watchOpenGl();
    if (memory != nullptr) {
        sharing().objects[memory] = object;
    }
    return memory;
}

cl_mem fromTexture(cl_context context, cl_mem_flags flags, cl_GLenum target, cl_GLint level,
                   cl_GLuint name, cl_int* error) {
    if (option("refuse")) {
        *error = -9999;
        return nullptr;
    }
    if (target == GL_TEXTURE_2D_ARRAY && option("refuse-arrays")) {
        *error = CL_INVALID_GL_OBJECT;
        return nullptr;
    }
    SharedObject object{target, name};
    withBound(object, [&] {
        const std::array<GLenum, 3> sides{GL_TEXTURE_WIDTH, GL_TEXTURE_HEIGHT, GL_TEXTURE_DEPTH};
        std::ranges::transform(sides, object.region.begin(), [&](GLenum side) {
            GLint length = 0;
            GL(GetTexLevelParameteriv)(target, level, side, &length);
            return length;
        });
        GLint filter = 0;
        GL(GetTexParameteriv)(target, GL_TEXTURE_MIN_FILTER, &filter);
        if (object.region[0] == 0 || (filter != GL_NEAREST && filter != GL_LINEAR)) {
            violation("an empty or incomplete texture was shared");
        }
    });
    const cl_image_format format{CL_RGBA, CL_UNORM_INT8};
    cl_image_desc shape{};
    shape.image_type =
        target == GL_TEXTURE_2D ? CL_MEM_OBJECT_IMAGE2D : CL_MEM_OBJECT_IMAGE2D_ARRAY;
    shape.image_width = object.region[0];
    shape.image_height = object.region[1];
    shape.image_array_size = object.region[2];
    return share(sharing().below.clCreateImage(context, flags, &format, &shape, nullptr, error),
                 object);
}

cl_mem fromBuffer(cl_context context, cl_mem_flags flags, cl_GLuint name, cl_int* error) {
    if (option("refuse-buffers")) {
        *error = CL_INVALID_GL_OBJECT;
        return nullptr;
    }
    SharedObject object{GL_ARRAY_BUFFER, name};
    GLint bytes = 0;
    withBound(object, [&] { GL(GetBufferParameteriv)(GL_ARRAY_BUFFER, GL_BUFFER_SIZE, &bytes); });
    object.region[0] = bytes;
    return share(sharing().below.clCreateBuffer(context, flags, bytes, nullptr, error), object);
}

void copyToOpenGl(cl_command_queue queue, cl_mem memory, const SharedObject& object) {
    const auto [width, height, depth] = object.region;
    const bool isBuffer = object.target == GL_ARRAY_BUFFER;
    std::vector<char> bytes(isBuffer ? width : width * height * depth * 4);
    const std::array<size_t, 3> origin{};
    isBuffer
        ? driver()->clEnqueueReadBuffer(queue, memory, CL_TRUE, 0, bytes.size(), bytes.data(), 0,
                                        nullptr, nullptr)
        : driver()->clEnqueueReadImage(queue, memory, CL_TRUE, origin.data(), object.region.data(),
                                       0, 0, bytes.data(), 0, nullptr, nullptr);
    if (option("scramble")) {
        std::rotate(bytes.begin(), bytes.begin() + 64, bytes.end());
    }
    const auto side = [&](int axis) { return static_cast<GLsizei>(object.region.at(axis)); };
    withBound(object, [&] {
        if (isBuffer) {
            GL(BufferSubData)(object.target, 0, side(0), bytes.data());
        } else if (object.target == GL_TEXTURE_2D) {
            GL(TexSubImage2D)
            (object.target, 0, 0, 0, side(0), side(1), GL_RGBA, GL_UNSIGNED_BYTE, bytes.data());
        } else {
            GL(TexSubImage3D)
            (object.target, 0, 0, 0, 0, side(0), side(1), side(2), GL_RGBA, GL_UNSIGNED_BYTE,
             bytes.data());
        }
    });
}

cl_int acquire(cl_command_queue /*queue*/, cl_uint count, const cl_mem* memories, cl_uint /*waits*/,
               const cl_event* /*waitList*/, cl_event* /*event*/) {
    const std::scoped_lock lock(sharing().mutex);
    const int number = ++sharing().acquires;
    if (number >= option("break-sharing").value_or(number + 1)) {
        return CL_INVALID_GL_OBJECT;
    }
    if (sharing().glBusy && !option("implicit-sync")) {
        violation("acquired without glFinish");
    }
    if (count == 0) {
        violation("nothing was acquired");
    }
    for (cl_mem memory : std::span(memories, count)) {
        if (!sharing().objects.contains(memory)) {
            violation("an object that is not shared was acquired");
        }
        if (std::exchange(sharing().objects.at(memory).acquired, true)) {
            violation("acquired again before the release");
        }
    }
    return CL_SUCCESS;
}

cl_int release(cl_command_queue queue, cl_uint count, const cl_mem* memories, cl_uint /*waits*/,
               const cl_event* /*waitList*/, cl_event* /*event*/) {
    const std::scoped_lock lock(sharing().mutex);
    for (cl_mem memory : std::span(memories, count)) {
        SharedObject& object = sharing().objects.at(memory);
        if (!std::exchange(object.acquired, false)) {
            violation("released without acquire");
        }
        copyToOpenGl(queue, memory, object);
    }
    const int number = ++sharing().releases;
    if (number >= option("break-release").value_or(number + 1)) {
        return CL_INVALID_GL_OBJECT;
    }
    sharing().clBusy = true;
    return CL_SUCCESS;
}

cl_int deviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value,
                  size_t* sizeFound) {
    if (name != CL_DEVICE_EXTENSIONS) {
        return sharing().below.clGetDeviceInfo(device, name, size, value, sizeFound);
    }
    std::vector<char> listed(1 << 14);
    driver()->clGetDeviceInfo(device, name, listed.size(), listed.data(), nullptr);
    const std::string extensions =
        std::string(listed.data()) +
        (option("implicit-sync") ? " cl_khr_gl_event" : " cl_khr_gl_sharing");
    return answer(extensions + '\0', size, value, sizeFound);
}

cl_int setArgument(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
    const std::scoped_lock lock(sharing().mutex);
    const bool mayBeMemory = size == sizeof(void*) && value != nullptr;
    cl_mem memory = mayBeMemory ? *static_cast<const cl_mem*>(value) : nullptr;
    sharing().arguments[kernel][index] = sharing().objects.contains(memory) ? memory : nullptr;
    return driver()->clSetKernelArg(kernel, index, size, value);
}

void requireAcquired(cl_kernel kernel) {
    const std::scoped_lock lock(sharing().mutex);
    for (const auto& [index, memory] : std::exchange(sharing().arguments[kernel], {})) {
        const auto shared = sharing().objects.find(memory);
        if (shared != sharing().objects.end() && !shared->second.acquired) {
            violation("a kernel wrote a shared object without acquire");
        }
    }
}

cl_mem countReference(cl_mem memory, int change) {
    const std::scoped_lock lock(sharing().mutex);
    const auto shared = sharing().objects.find(memory);
    if (shared != sharing().objects.end() && (shared->second.references += change) == 0) {
        if (shared->second.acquired) {
            violation("dropped before the release");
        }
        sharing().objects.erase(shared);
    }
    return memory;
}

}  // namespace

void addSharing(cl_icd_dispatch& table) {
    sharing().below = table;
    table.clGetDeviceInfo = deviceInfo;
    table.clCreateFromGLTexture = fromTexture;
    table.clCreateFromGLBuffer = fromBuffer;
    table.clEnqueueAcquireGLObjects = acquire;
    table.clEnqueueReleaseGLObjects = release;
    table.clSetKernelArg = setArgument;
    table.clEnqueueNDRangeKernel = [](cl_command_queue queue, cl_kernel kernel, auto... rest) {
        requireAcquired(kernel);
        return sharing().below.clEnqueueNDRangeKernel(queue, kernel, rest...);
    };
    table.clFinish = [](cl_command_queue queue) {
        const cl_int result = driver()->clFinish(queue);
        const std::scoped_lock lock(sharing().mutex);
        sharing().clBusy = false;
        return result;
    };
    table.clRetainMemObject = [](cl_mem memory) {
        return sharing().below.clRetainMemObject(countReference(memory, 1));
    };
    table.clReleaseMemObject = [](cl_mem memory) {
        return sharing().below.clReleaseMemObject(countReference(memory, -1));
    };
}

}  // namespace strict_layer
