#pragma once

#include <imgui.h>

#include <string>
#include <string_view>
#include "base/clock.hpp"

namespace juliascope {

// None of these reads its text as a format or as an ID.

/// These stay on one line.
void text(std::string_view line);
void text(std::string_view line, ImVec4 color);
/// At the right end of the line that the latest item is on.
void textAtRight(std::string_view line, ImVec4 color);

/// These break only between words, so that a number stays whole. A `width` of 0 is all that is
/// left.
void paragraph(std::string_view words, ImVec4 color, float width = 0);
void dimText(std::string_view words);
void problemText(std::string_view words);

/// For the item before it, even if that is greyed out.
void tooltip(std::string_view words);

ImVec4 plainColor();
ImVec4 dimColor();

float widthOf(std::string_view line);
/// On one line, less as much of its middle as it takes to fit.
std::string shortened(std::string_view line, float width);

/// Such as "about 3 minutes".
std::string roughDuration(Seconds time);

}  // namespace juliascope
