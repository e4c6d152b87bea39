#include "scene/parameters.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"

namespace juliascope {

void completeParameters(Film& film,
                        const std::function<DeclaredParameters(const Scene&)>& declaredBy) {
    std::map<std::string, ParameterValues> everSet;
    for (const Keyframe& keyframe : film.keyframes) {
        const Scene& scene = keyframe.scene;
        everSet[scene.formula.name()].insert(scene.parameters.begin(), scene.parameters.end());
    }
    for (Keyframe& keyframe : film.keyframes) {
        Scene& scene = keyframe.scene;
        for (const auto& [name, usual] :
             declaredBy(scene).value_or(std::vector<FormulaParameter>())) {
            if (everSet[scene.formula.name()].contains(name)) {
                scene.parameters.emplace(name, usual);
            }
        }
    }
}

std::string unknownParameterMessage(const Scene& scene, const std::string& name,
                                    const ParameterValues& known) {
    std::vector<std::string> names;
    for (const auto& [other, value] : known) {
        names.push_back(other);
    }
    return fmt::format("{} has no parameter {}; it has {}", scene.formula.title(), excerpt(name),
                       listText(names));
}

void requireSpelledParameters(const Scene& scene) {
    if (scene.formula.isUsersFile()) {
        return;
    }
    const ParameterValues known = valuesFor(scene.formula.definition()->parameters);
    const bool setsAll = std::ranges::all_of(
        known, [&](const auto& own) { return scene.parameters.contains(own.first); });
    for (const auto& [name, value] : scene.parameters) {
        if (!setsAll && !known.contains(name)) {
            throw InputError("param: " + unknownParameterMessage(scene, name, known));
        }
    }
}

}  // namespace juliascope
