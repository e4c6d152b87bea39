#pragma once

#include <string_view>
#include <vector>

namespace juliascope {

/// A word, number, literal or sign of OpenCL C that has not been preprocessed.
struct CToken {
    std::string_view text;  ///< A view of the source.
    /// The word after the # of the directive that it is part of, such as "define"; else empty.
    std::string_view directive;
    bool opensDirective = false;  ///< It is the first token after that word.
    int line = 1;                 ///< As #line directives count.

    [[nodiscard]] bool isName() const;
};

/// Leaves out comments, and each directive's # and first word. It accepts any text.
std::vector<CToken> cTokens(std::string_view source);

}  // namespace juliascope
