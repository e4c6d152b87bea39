#pragma once

#include <string>
#include <string_view>

namespace juliascope {

/// Stands for a thin space in a plain spelling.
constexpr char thinSpace = '~';

/// A number's text in lower case and without quotes, with ASCII for the signs of typeset text and
/// one spelling for what LaTeX and programming languages spell in several ways.
std::string plainSpelling(std::string_view text);

}  // namespace juliascope
