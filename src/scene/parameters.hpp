#pragma once

#include <functional>
#include <optional>

#include "scene/film.hpp"

namespace juliascope {

/// The parameters that a scene's formula declares. Empty for a file that is not there yet.
using DeclaredParameters = std::optional<std::vector<FormulaParameter>>;

/// Gives every keyframe the parameters that any other of its formula sets, so that they can move.
void completeParameters(Film& film,
                        const std::function<DeclaredParameters(const Scene&)>& declaredBy);

std::string unknownParameterMessage(const Scene& scene, const std::string& name,
                                    const ParameterValues& known);

/// Throws InputError if a scene with a typed formula leaves one of its parameters unset, and sets a
/// name that the formula lacks. That name is misspelled, and the default would be drawn.
void requireSpelledParameters(const Scene& scene);

}  // namespace juliascope
