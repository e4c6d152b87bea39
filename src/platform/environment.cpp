#include "platform/environment.hpp"

#include <unistd.h>

#include <cstdlib>

namespace juliascope {

void setDefaultVariable(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 0);
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

}  // namespace juliascope
