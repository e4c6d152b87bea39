#pragma once

#include <vector>

#include "render/formulas/files/c_tokens.hpp"

namespace juliascope {

/// A name that OpenCL C declares for the rest of the file.
struct CDeclaration {
    enum class Kind {
        Macro,
        Prototype,   ///< Of a function.
        Overload,    ///< A function that is marked to stand beside others of its name.
        Definition,  ///< A function with a body, a type, a constant or an enumerator.
    };

    CToken name;
    Kind kind;
};

/// In all branches of conditionals. Macros are not expanded, so what they declare is not seen.
std::vector<CDeclaration> cDeclarations(const std::vector<CToken>& tokens);

}  // namespace juliascope
