#include "scene/formula.hpp"

#include <algorithm>
#include <vector>

namespace juliascope {
namespace {

struct Traits {
    std::string_view name;
    bool even = false;
    std::vector<Ability> abilities;
};

/// A formula without a row has no symmetry and no abilities.
const Traits& traitsOf(std::string_view name) {
    using enum Ability;
    static const std::vector<Traits> table{
        {Formula::usualName,
         true,
         {OwnKernels, DeepZoom, Derivative, InteriorShading, Inverse, ExactOrbits, Seeds}},
        {"quartic", true},
        {"burning-ship", true},
        {"tricorn", true},
    };
    static const Traits plain;
    const auto found = std::ranges::find(table, name, &Traits::name);
    return found != table.end() ? *found : plain;
}

}  // namespace

bool Formula::has(Ability ability) const {
    return std::ranges::count(traitsOf(name_).abilities, ability) > 0;
}

bool Formula::isEven() const {
    return traitsOf(name_).even;
}

}  // namespace juliascope
