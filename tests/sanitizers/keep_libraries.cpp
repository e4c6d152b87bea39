#include <dlfcn.h>

/// Linked in under AddressSanitizer. What only an unloaded driver pointed to would be reported as a
/// leak, and with no name that a suppression could match.
extern "C" int dlclose(void* /*handle*/) noexcept {
    return 0;
}
