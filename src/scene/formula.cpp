#include "scene/formula.hpp"

#include "base/text.hpp"
#include "formula/built_in.hpp"
#include "formula/fractint/source.hpp"

namespace juliascope {

Formula::Formula(std::string name, std::string version)
    : name_(std::move(name)), version_(std::move(version)) {
    if (const BuiltInFormula* builtIn = findBuiltInFormula(name_)) {
        definition_ = definitionOf(*builtIn);
    } else if (!lowercase(name_).ends_with(".cl")) {
        definition_ = std::make_shared<const Definition>(name_);
        name_ = definition_->text;
    }
}

std::string Formula::title() const {
    return isFractints() ? fractint::Source::of(name_).name : name_;
}

bool Formula::isBuiltIn() const {
    return findBuiltInFormula(name_) != nullptr;
}

std::optional<Extent> Formula::seedExtent() const {
    if (const BuiltInFormula* builtIn =
            findBuiltInFormula(has(Ability::Quadratic) ? usualName : name_)) {
        return builtIn->seeds;
    }
    return definition_ ? std::optional(definition_->firstLook().seeds) : std::nullopt;
}

bool Formula::has(Ability ability) const {
    if (!definition_) {
        return false;
    }
    const std::optional<Power>& power = definition_->power;
    switch (ability) {
        case Ability::Typed: return true;
        case Ability::Deep: return power || definition_->offsetForm(false) != nullptr;
        case Ability::Analytic: return power ? power->isAnalytic() : definition_->isAnalytic();
        case Ability::Power: return power.has_value();
        case Ability::AnalyticPower: return power && power->isAnalytic();
        case Ability::Quadratic: break;
    }
    return power && power->isQuadratic();
}

}  // namespace juliascope
