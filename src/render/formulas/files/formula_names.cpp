#include "render/formulas/files/formula_inputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/resources.hpp"
#include "compute/kernel_source.hpp"
#include "render/formulas/files/c_declarations.hpp"

namespace juliascope {
namespace {

using NameSet = std::set<std::string_view>;

/// These mean the same to a formula as to the kernels.
constexpr auto agreedNames = std::to_array<std::string_view>(
    {"Complex", "Real", "iterate", "DEGREE", "ESCAPED", "ESCAPE_LEVEL", "CONVERGES",
     "CRITICAL_POINT", "INPUTS__", "INPUT_NAMES__"});

/// How the macros that OpenCL C itself defines begin.
constexpr std::array<std::string_view, 21> standardMacros{
    "CL_",   "CLK_",   "M_",       "FLT_",     "DBL_",     "HALF_", "FP_",
    "CHAR_", "SCHAR_", "UCHAR_",   "SHRT_",    "USHRT_",   "INT_",  "UINT_",
    "LONG_", "ULONG_", "HUGE_VAL", "MAXFLOAT", "INFINITY", "NAN",   "NULL"};

/// The host defines some macros, such as LANES. The kernels only use them, so capitals must tell.
bool looksLikeOurMacro(std::string_view name) {
    const auto isCapital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    return name.size() > 1 && isCapital(name[0]) && isCapital(name[1]) &&
           std::ranges::none_of(standardMacros,
                                [&](std::string_view start) { return name.starts_with(start); });
}

/// Without the opening of a namespace, which a header that the host shares has for C++ alone.
std::vector<CToken> kernelTokens(std::string_view file) {
    std::vector<CToken> tokens = cTokens(file);
    const auto start = std::ranges::find(tokens, "namespace", &CToken::text);
    const auto brace = std::ranges::find(start, tokens.end(), "{", &CToken::text);
    if (brace != tokens.end()) {
        tokens.erase(start, brace + 1);
    }
    return tokens;
}

NameSet namesTakenBy(std::string_view file) {
    const std::vector<CToken> tokens = kernelTokens(file);
    NameSet names;
    for (const CDeclaration& declaration : cDeclarations(tokens)) {
        names.insert(declaration.name.text);
    }
    for (const CToken& token : tokens) {
        if (token.directive != "pragma" && looksLikeOurMacro(token.text)) {
            names.insert(token.text);
        }
    }
    for (const std::string_view name : agreedNames) {
        names.erase(name);
    }
    return names;
}

struct TakenNames {
    NameSet library;
    NameSet kernels;  ///< Without the library's.
};

TakenNames findTakenNames() {
    TakenNames taken{namesTakenBy(resource("kernels/complex.cl")), {}};
    for (const Resource& file : allResources()) {
        if (file.name.starts_with("kernels/")) {
            taken.kernels.merge(namesTakenBy(file.content));
        }
    }
    std::erase_if(taken.kernels,
                  [&](std::string_view name) { return taken.library.contains(name); });
    return taken;
}

/// Where the user declares a name of the library that they also define.
std::set<const char*> libraryOverrides(const std::vector<CDeclaration>& declarations,
                                       const NameSet& library) {
    using Kind = CDeclaration::Kind;
    NameSet defined;
    for (const auto& [name, kind] : declarations) {
        if (kind == Kind::Definition && library.contains(name.text)) {
            defined.insert(name.text);
        }
    }
    std::set<const char*> places;
    for (const auto& [name, kind] : declarations) {
        if (kind != Kind::Macro && defined.contains(name.text)) {
            places.insert(name.text.data());
        }
    }
    return places;
}

/// Those of `kernels` that can be marked without changing what the user's text means.
NameSet namesToMark(const std::vector<CToken>& tokens,
                    const std::vector<CDeclaration>& declarations, NameSet kernels) {
    if (std::ranges::find(tokens, "##", &CToken::text) == tokens.end()) {
        return kernels;
    }
    // A word may be only a part of a pasted name, which a mark would spoil.
    NameSet declared;
    for (const CDeclaration& declaration : declarations) {
        declared.insert(declaration.name.text);
    }
    std::erase_if(kernels, [&](std::string_view name) {
        return !declared.contains(name) && !looksLikeOurMacro(name);
    });
    return kernels;
}

}  // namespace

std::string withOwnNames(std::string_view source) {
    static const TakenNames taken = findTakenNames();
    const std::vector<CToken> tokens = cTokens(source);
    const std::vector<CDeclaration> declarations = cDeclarations(tokens);
    const NameSet marked = namesToMark(tokens, declarations, taken.kernels);
    const std::set<const char*> overrides = libraryOverrides(declarations, taken.library);

    std::string result;
    const char* copied = source.data();
    for (const CToken& token : tokens) {
        result.append(copied, token.text.data());
        if (overrides.contains(token.text.data())) {
            // A macro, so that it counts only if the compiler does not skip this declaration.
            result += fmt::format("\n#undef {0}\n#define {0} {0}{1}\n#line {2}\n", token.text,
                                  ownNameMark, token.line);
        }
        result += token.text;
        if (marked.contains(token.text)) {
            result += ownNameMark;
        }
        copied = token.text.data() + token.text.size();
    }
    return result.append(copied, source.data() + source.size());
}

}  // namespace juliascope
