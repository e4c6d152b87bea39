#include "render/formulas/files/formula_inputs.hpp"

#include <fmt/format.h>

#include <map>
#include <set>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "render/formulas/files/c_declarations.hpp"
#include "scene/scene.hpp"

namespace juliascope {
namespace {

class InputWeaver {
public:
    InputWeaver(std::string_view source, std::string file)
        : source_(source),
          file_(std::move(file)),
          tokens_(cTokens(source)),
          declarations_(cDeclarations(tokens_)) {}

    FormulaInputs weave() {
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (declaresInput(at)) {
                takeInput(at);
            }
        }
        if (values_.empty()) {
            return {std::string(source_)};
        }
        passToFunctions();
        const char* copied = source_.data();
        for (const auto& [at, text] : edits_) {
            const std::string_view old = tokens_[at].text;
            inputs_.text.append(copied, old.data()).append(text);
            copied = old.data() + old.size();
        }
        inputs_.text.append(copied, source_.data() + source_.size());
        inputs_.text += fmt::format(
            "\n#define INPUTS__ knobs__, before__,\n#define INPUT_NAMES__ {}\n", namings({}));
        return inputs_;
    }

private:
    [[nodiscard]] std::string_view textAt(std::size_t at) const {
        return at < tokens_.size() ? tokens_[at].text : "";
    }

    /// Of the bracket at `at`; the number of tokens if it has none.
    [[nodiscard]] std::size_t partnerOf(std::size_t at) const {
        const std::string_view opening = textAt(at);
        const std::string_view closing = opening == "(" ? ")" : "}";
        for (int depth = 0; at < tokens_.size(); ++at) {
            if (tokens_[at].directive.empty()) {
                depth += static_cast<int>(textAt(at) == opening) -
                         static_cast<int>(textAt(at) == closing);
            }
            if (depth == 0) {
                break;
            }
        }
        return at;
    }

    /// The words are free for a formula that gives them a meaning of its own.
    [[nodiscard]] bool declaresInput(std::size_t at) const {
        const auto isOwnMacro = [&](const CDeclaration& declaration) {
            return declaration.kind == CDeclaration::Kind::Macro &&
                   declaration.name.text == textAt(at);
        };
        return (textAt(at) == "PARAMETER" || textAt(at) == "PREVIOUS") && textAt(at + 1) == "(" &&
               tokens_[at].directive.empty() && std::ranges::none_of(declarations_, isOwnMacro);
    }

    [[noreturn]] void refuse(std::size_t at, std::string_view cause) const {
        throw InputError(fmt::format("{}:{}: {}: {}", file_, tokens_[at].line, textAt(at), cause));
    }

    /// Such as 0.5, 1e-3f or -1.0 / 3.
    static std::optional<double> numberIn(std::string_view text) {
        const std::string plain = replaced(lowercase(text), "f", "");
        const std::vector<std::string_view> parts = split(plain, '/');
        const auto top = parts.size() <= 2 ? parseNumber<double>(parts.front()) : std::nullopt;
        const auto bottom = parts.size() == 2 ? parseNumber<double>(parts.back()) : 1;
        return top && bottom && std::abs(*top / *bottom) <= maxParameter
                   ? std::optional(*top / *bottom)
                   : std::nullopt;
    }

    void takeInput(std::size_t at) {
        const std::size_t end = partnerOf(at + 1);
        std::string inside;
        for (std::size_t index = at + 2; index < end; ++index) {
            inside += textAt(index);
        }
        const std::vector<std::string_view> parts = split(inside, ',');
        const bool isPrevious = textAt(at) == "PREVIOUS";
        if (end == tokens_.size() || parts.size() != (isPrevious ? 1 : 3) ||
            !tokens_[at + 2].isName() || parts[0] != textAt(at + 2)) {
            refuse(at, isPrevious ? "expected PREVIOUS(name)" : "expected PARAMETER(name, re, im)");
        }
        const std::string name(parts[0]);
        if (name == "z" || name == "c" || values_.contains(name)) {
            refuse(at, fmt::format("the name {} is taken", excerpt(name)));
        }
        if (isPrevious) {
            inputs_.usesPrevious = true;
            values_[name] = "before__";
        } else {
            values_[name] = fmt::format("knobs__[{}]", inputs_.parameters.size());
            addParameter(at, name, numberIn(parts[1]), numberIn(parts[2]));
        }
        for (std::size_t index = at; index <= end + (textAt(end + 1) == ";" ? 1 : 0); ++index) {
            edits_[index] = "";
        }
    }

    void addParameter(std::size_t at, const std::string& name, std::optional<double> re,
                      std::optional<double> im) {
        if (!re || !im) {
            refuse(at, fmt::format("expected two numbers after the name, up to {}", maxParameter));
        }
        if (inputs_.parameters.size() == maxParameters) {
            refuse(at, fmt::format("a formula has at most {}", maxParameters));
        }
        inputs_.parameters.push_back({name, Point::of({*re, *im})});
    }

    [[nodiscard]] std::string namings(const std::set<std::string_view>& hidden) const {
        std::string text;
        for (const auto& [name, value] : values_) {
            if (!hidden.contains(name)) {
                text += fmt::format("const Complex {} = {}; ", name, value);
            }
        }
        return text;
    }

    void passToFunctions() {
        std::set<const char*> declaring;
        std::map<std::string_view, const char*> firstPlaces;
        // A PARAMETER line has no semicolon, and would pass for a function.
        std::vector<CToken> rest;
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            if (!edits_.contains(at)) {
                rest.push_back(tokens_[at]);
            }
        }
        for (const auto& [name, kind] : cDeclarations(rest)) {
            const auto at =
                std::ranges::lower_bound(tokens_, name.text.data(), {},
                                         [](const CToken& token) { return token.text.data(); });
            if (kind != CDeclaration::Kind::Macro && textAt(at - tokens_.begin() + 1) == "(") {
                declaring.insert(name.text.data());
                firstPlaces.emplace(name.text, name.text.data());
            }
        }
        for (std::size_t at = 0; at < tokens_.size(); ++at) {
            const CToken& token = tokens_[at];
            const auto first = firstPlaces.find(token.text);
            // Before its declaration, a name may still be the library's.
            if (first == firstPlaces.end() || textAt(at + 1) != "(" || token.opensDirective ||
                (token.directive.empty() && token.text.data() < first->second)) {
                continue;
            }
            passTo(at + 1, declaring.contains(token.text.data()));
        }
    }

    void passTo(std::size_t bracket, bool declares) {
        const bool isVoid = textAt(bracket + 1) == "void" && textAt(bracket + 2) == ")";
        if (isVoid) {
            edits_[bracket + 1] = "";
        }
        edits_[bracket] = fmt::format(
            "({}{}", declares ? "const Complex* knobs__, Complex before__" : "knobs__, before__",
            isVoid || textAt(bracket + 1) == ")" ? "" : ", ");
        const std::size_t body = declares ? partnerOf(bracket) + 1 : tokens_.size();
        if (textAt(body) != "{" || partnerOf(body) == tokens_.size()) {
            return;
        }
        // Arguments hide the names, and so may variables, in a block of their own.
        std::set<std::string_view> arguments;
        for (std::size_t at = bracket; at < body; ++at) {
            arguments.insert(textAt(at));
        }
        edits_[body] = fmt::format("{{ {}{{", namings(arguments));
        edits_[partnerOf(body)] = "}}";
    }

    std::string_view source_;
    std::string file_;
    std::vector<CToken> tokens_;
    std::vector<CDeclaration> declarations_;
    std::map<std::string, std::string> values_;  // The C of each input, by its name.
    std::map<std::size_t, std::string> edits_;   // What takes the place of a token.
    FormulaInputs inputs_;
};

}  // namespace

FormulaInputs FormulaInputs::of(std::string_view source, const std::string& file) {
    return InputWeaver(source, file).weave();
}

}  // namespace juliascope
