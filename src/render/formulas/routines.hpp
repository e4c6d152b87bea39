#pragma once

#include <array>
#include <optional>

#include "formula/definition.hpp"
#include "kernels/formulas/formula_table.h"
#include "scene/scene.hpp"

namespace juliascope {

/// What the kernels need of a typed formula in one plane. kernels/formulas/formula.cl explains it.
struct KernelRoutines {
    struct Entry {
        std::string_view name;
        std::optional<NodeId> result;   ///< Empty if the formula has no such thing.
        std::vector<NodeId> variables;  ///< What it sets those to, if it does.
    };

    KernelRoutines(const Definition& formula, Plane plane);

    /// In the order of formula_table.h, and then those that the interpreter lacks.
    std::vector<Entry> entries;
    /// The uniform nodes that they read, which the table holds in this order.
    std::vector<NodeId> numbers;
    kernel::FormulaTraits traits{};

    [[nodiscard]] int indexOfNumber(NodeId id) const;
};

}  // namespace juliascope
