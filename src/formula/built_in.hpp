#pragma once

#include <memory>
#include <optional>
#include <span>

#include "formula/definition.hpp"

namespace juliascope {

/// A formula that has a name.
struct BuiltInFormula {
    std::string_view name;
    std::string_view text;
    /// The part of its parameter plane that is worth seeing, unless that is as for its Julia sets.
    std::optional<Extent> seeds;
    ParameterValues usual;
    /// Its stored pictures were drawn in double, so even their chaotic pixels must be kept.
    bool keepsEveryCount = false;
};

/// z² + c comes first.
std::span<const BuiltInFormula> builtInFormulas();

/// Null if none has that name.
const BuiltInFormula* findBuiltInFormula(std::string_view name);

/// Each is worked out once, when it is first wanted.
std::shared_ptr<const Definition> definitionOf(const BuiltInFormula& formula);

}  // namespace juliascope
