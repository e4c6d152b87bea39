#include "platform/process.hpp"

namespace juliascope {

fs::path programPath() {
    // The link itself still works when an upgrade has replaced the file.
    const fs::path link = "/proc/self/exe";
    const fs::path file = fs::read_symlink(link);
    return fs::exists(file) ? file : link;
}

}  // namespace juliascope
