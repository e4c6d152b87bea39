#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace juliascope {

/// The first thing that `main` does. Connects the standard streams to whatever started the program,
/// and gives the arguments after its name, in UTF-8.
std::vector<std::string> startUp(int count, char** arguments);

/// Prints a line to the standard error, after the name of the program.
void warn(std::string_view message);

bool errorsGoToTerminal();

/// Shows an error that ends the program to a user who has no way to see what it prints.
void showIfUnheard(std::string_view error);

}  // namespace juliascope
