#pragma once

#include <memory>

#include "formula/definition.hpp"

namespace juliascope {

/// A formula with values for its parameters, so that only the seed is left to choose.
struct Family {
    Family(Power own = {}) : power(own) {}
    Family(std::shared_ptr<const Definition> formula, const ParameterValues& given)
        : power(formula->power),
          parameters(valuesFor(formula->parameters, given)),
          definition(std::move(formula)) {}

    /// A power has tuned code of its own, which needs no definition.
    std::optional<Power> power;
    ParameterValues parameters;
    std::shared_ptr<const Definition> definition;

    [[nodiscard]] bool isQuadratic() const { return power && power->isQuadratic(); }

    bool operator==(const Family& other) const {
        return power == other.power && parameters == other.parameters &&
               (power || definition->text == other.definition->text);
    }
};

}  // namespace juliascope
