#pragma once

#include <string>
#include <string_view>

#include "base/errors.hpp"

namespace juliascope {

/// A part of a formula's text, in bytes.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    [[nodiscard]] std::string_view in(std::string_view text) const {
        return text.substr(begin, end - begin);
    }
};

/// A mistake in a formula's text. `what` says both where it is and why.
class FormulaError : public InputError {
public:
    FormulaError(std::string_view text, TextSpan where, const std::string& why);

    TextSpan place;
    std::string reason;
};

}  // namespace juliascope
