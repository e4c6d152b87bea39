#include <mach-o/dyld.h>

#include <cstdint>

#include "platform/disk.hpp"
#include "platform/process.hpp"

namespace juliascope {

fs::path programPath() {
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string path(size, '\0');
    _NSGetExecutablePath(path.data(), &size);
    return resolved(path.c_str());
}

}  // namespace juliascope
