#include "render/formulas/files/c_tokens.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace juliascope {
namespace {

bool isDecimalDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool isWordLetter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_' ||
           isDecimalDigit(letter) || static_cast<unsigned char>(letter) > 127;
}

/// Up to the first `closer` that no backslash escapes, or else to the end of the line.
std::size_t lengthUntil(std::string_view rest, char closer) {
    std::size_t length = 1;
    while (length < rest.size() && rest[length] != closer && rest[length] != '\n') {
        length += rest[length] == '\\' ? 2 : 1;
    }
    const bool closed = length < rest.size() && rest[length] != '\n';
    return closed ? length + 1 : length;
}

/// The token, comment, joined line end or single blank that `rest` starts with.
std::string_view firstPiece(std::string_view rest) {
    if (rest.starts_with("/*")) {
        return rest.substr(0, std::min(rest.find("*/", 2), rest.size()) + 2);
    }
    if (rest.starts_with("//")) {
        return rest.substr(0, lengthUntil(rest, '\n'));
    }
    if (rest.front() == '"' || rest.front() == '\'') {
        return rest.substr(0, lengthUntil(rest, rest.front()));
    }
    if (rest.starts_with("\\\n") || rest.starts_with("##")) {
        return rest.substr(0, 2);
    }
    const std::size_t word = std::ranges::find_if_not(rest, isWordLetter) - rest.begin();
    return rest.substr(0, std::max<std::size_t>(word, 1));
}

bool meansNothing(std::string_view piece) {
    return trimmed(piece).empty() || piece == "\\\n" || piece.starts_with("/*") ||
           piece.starts_with("//");
}

}  // namespace

bool CToken::isName() const {
    return isWordLetter(text.front()) && !isDecimalDigit(text.front());
}

std::vector<CToken> cTokens(std::string_view source) {
    std::vector<CToken> tokens;
    CToken next;
    while (!source.empty()) {
        next.text = firstPiece(source);
        source.remove_prefix(next.text.size());
        if (next.text == "\n") {
            next.directive = {};
            next.opensDirective = false;
        } else if (next.text == "#" && next.directive.empty()) {
            next.directive = "#";
        } else if (next.directive == "#" && !meansNothing(next.text)) {
            next.directive = next.text;
            next.opensDirective = true;
        } else if (!meansNothing(next.text)) {
            tokens.push_back(next);
            if (next.directive == "line" && next.opensDirective) {
                next.line = std::clamp(parseNumber<int>(next.text).value_or(1), 1, 1 << 30) - 1;
            }
            next.opensDirective = false;
        }
        next.line += static_cast<int>(std::ranges::count(next.text, '\n'));
    }
    return tokens;
}

}  // namespace juliascope
