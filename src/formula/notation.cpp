#include "formula/notation.hpp"

#include <algorithm>

namespace juliascope {
namespace {

using TokenList = std::vector<FormulaToken>;

bool isName(const FormulaToken& token) {
    return token.kind == FormulaToken::Kind::Name;
}

bool hasName(const TokenList& tokens, std::string_view name) {
    return std::ranges::any_of(
        tokens, [&](const FormulaToken& token) { return isName(token) && token.text == name; });
}

void renameAll(TokenList& tokens, const std::string& from, std::string_view to) {
    for (FormulaToken& token : tokens) {
        if (isName(token) && token.text == from) {
            token.text = to;
        }
    }
}

/// Takes the left side off, and gives the variable that it names; "Z" if there is no such side.
std::string takeLeftSide(TokenList& tokens) {
    const auto belongsLeft = [](const FormulaToken& token) {
        return isName(token) || token.kind == FormulaToken::Kind::Subscript ||
               (token.kind == FormulaToken::Kind::Symbol &&
                std::string_view("(),:").find(token.text) != std::string_view::npos);
    };
    const auto sign = std::ranges::find_if_not(tokens, belongsLeft);
    if (sign->text != "=") {
        return "Z";
    }
    // In "f(w) =" and in "f: w →" it follows the name of the function.
    const auto mark = std::find_if(tokens.begin(), sign, [](const FormulaToken& token) {
        return token.text == "(" || token.text == ":";
    });
    const auto name = std::find_if(mark != sign ? mark : tokens.begin(), sign, isName);
    std::string variable = name != sign ? name->text : "Z";
    tokens.erase(tokens.begin(), sign + 1);
    return variable;
}

}  // namespace

TokenList inPlainNotation(std::string_view text, TokenList tokens) {
    if (const std::string variable = takeLeftSide(tokens); !hasName(tokens, "z")) {
        if (variable == "Z" && hasName(tokens, "Z")) {
            renameAll(tokens, "C", "c");
        }
        renameAll(tokens, variable, "z");
    }
    TokenList plain;
    for (const FormulaToken& token : tokens) {
        if (token.kind != FormulaToken::Kind::Subscript) {
            plain.push_back(token);
            continue;
        }
        if (plain.empty() || plain.back().text != "z" ||
            (token.text != "n" && token.text != "n-1")) {
            throw FormulaError(text, token.place, "the only subscripts are z_n and z_{n-1}");
        }
        plain.back().text = token.text == "n" ? "z" : "prev";
        plain.back().place.end = token.place.end;
    }
    return plain;
}

}  // namespace juliascope
