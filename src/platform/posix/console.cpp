#include "platform/console.hpp"

#include <unistd.h>

#include <algorithm>

namespace juliascope {

std::vector<std::string> startUp(int count, char** arguments) {
    return {arguments + std::min(count, 1), arguments + count};
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

/// Every program here has a standard error, which a desktop keeps in its log.
void showIfUnheard(std::string_view /*error*/) {}

}  // namespace juliascope
