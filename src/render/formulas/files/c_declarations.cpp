#include "render/formulas/files/c_declarations.hpp"

#include <algorithm>
#include <span>

namespace juliascope {
namespace {

using CTokens = std::span<const CToken>;

bool isAmong(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

/// How the token changes the depth of brackets of any kind.
int nesting(const CToken& token) {
    if (isAmong(token.text, {"(", "[", "{"})) {
        return 1;
    }
    return isAmong(token.text, {")", "]", "}"}) ? -1 : 0;
}

/// The length of the bracketed group, or else of the single token, that `code` starts with.
std::size_t groupLength(CTokens code) {
    std::size_t length = 0;
    int depth = 0;
    do {
        depth += nesting(code[length++]);
    } while (depth > 0 && length < code.size());
    return length;
}

/// A token outside all brackets, or a whole bracketed group.
struct Part {
    CTokens tokens;

    [[nodiscard]] const CToken& first() const { return tokens.front(); }
    [[nodiscard]] bool is(std::string_view text) const { return first().text == text; }
};

/// An attribute is left out, but for the word `overloadable`.
std::vector<Part> partsOf(CTokens code) {
    std::vector<Part> parts;
    bool inAttribute = false;
    while (!code.empty()) {
        const Part part{code.first(groupLength(code))};
        code = code.subspan(part.tokens.size());
        if (inAttribute) {
            const auto word = std::ranges::find(part.tokens, "overloadable", &CToken::text);
            if (word != part.tokens.end()) {
                parts.push_back({{word, 1}});
            }
        } else if (!part.is("__attribute__")) {
            parts.push_back(part);
        }
        inAttribute = part.is("__attribute__");
    }
    return parts;
}

void addEnumerators(const Part& list, std::vector<CDeclaration>& found) {
    bool expectsName = true;
    for (const Part& part : partsOf(list.tokens.subspan(1))) {
        if (expectsName && part.first().isName()) {
            found.push_back({part.first(), CDeclaration::Kind::Definition});
        }
        expectsName = part.is(",");
    }
}

/// `parts` end with a semicolon or with the body of a function.
void addStatement(std::span<const Part> parts, std::vector<CDeclaration>& found) {
    using Kind = CDeclaration::Kind;
    const auto has = [&](std::string_view word) {
        return std::ranges::any_of(parts, [&](const Part& part) { return part.is(word); });
    };
    const bool isEnum = has("enum");
    Kind function = parts.back().is(";") ? Kind::Prototype : Kind::Definition;
    if (has("overloadable")) {
        function = Kind::Overload;
    }
    bool inValue = false;
    for (std::size_t at = 0; at + 1 < parts.size(); ++at) {
        const CToken& token = parts[at].first();
        const Part& next = parts[at + 1];
        inValue = token.text == "=" || (inValue && token.text != ",");
        if (inValue) {
            continue;
        }
        if (isEnum && token.text == "{") {
            addEnumerators(parts[at], found);
        } else if (token.isName() &&
                   !isAmong(token.text, {"struct", "union", "enum", "overloadable"}) &&
                   isAmong(next.first().text, {"(", "[", "{", "=", ",", ";"})) {
            found.push_back({token, next.is("(") ? function : Kind::Definition});
        }
    }
}

}  // namespace

std::vector<CDeclaration> cDeclarations(const std::vector<CToken>& tokens) {
    std::vector<CDeclaration> found;
    std::vector<CToken> code;
    for (const CToken& token : tokens) {
        if (token.directive.empty()) {
            code.push_back(token);
        } else if (token.directive == "define" && token.opensDirective) {
            found.push_back({token, CDeclaration::Kind::Macro});
        }
    }
    std::vector<Part> statement;
    for (const Part& part : partsOf(code)) {
        const bool isBody = part.is("{") && !statement.empty() && statement.back().is("(");
        statement.push_back(part);
        if (isBody || part.is(";")) {
            addStatement(statement, found);
            statement.clear();
        }
    }
    return found;
}

}  // namespace juliascope
