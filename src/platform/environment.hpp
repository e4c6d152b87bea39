#pragma once

#include <string>

namespace juliascope {

/// For a library that takes its settings from there. A value that the user has set stays.
void setDefaultVariable(const char* name, const std::string& value);

bool errorsGoToTerminal();

}  // namespace juliascope
