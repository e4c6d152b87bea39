#include "formula/formula_error.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace juliascope {
namespace {

std::string placeText(std::string_view text, std::size_t at) {
    if (text.find('\n') != std::string_view::npos) {
        return fmt::format("line {}", std::ranges::count(text.substr(0, at), '\n') + 1);
    }
    return at < text.size()
               ? fmt::format("character {}", lettersOf(text.substr(0, at)).value_or(U"").size() + 1)
               : "the end";
}

}  // namespace

FormulaError::FormulaError(std::string_view text, TextSpan where, const std::string& why)
    : InputError(fmt::format("at {} of {}: {}", placeText(text, where.begin),
                             excerpt(text.substr(0, text.find('\n'))), why)),
      place(where),
      reason(why) {}

}  // namespace juliascope
