#include "platform/console.hpp"

#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include <algorithm>

namespace juliascope {

std::vector<std::string> startUp(int count, char** arguments) {
#ifdef __GLIBC__
    // Otherwise each of a hundred threads keeps the memory of the frames that it once handled.
    constexpr int mostHeaps = 8;
    mallopt(M_ARENA_MAX, mostHeaps);
#endif
    return {arguments + std::min(count, 1), arguments + count};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

/// Every program here has a standard error, which a desktop keeps in its log.
void showIfUnheard(std::string_view /*error*/) {}

}  // namespace juliascope
