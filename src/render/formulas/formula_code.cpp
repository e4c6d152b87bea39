#include "render/formulas/formula_code.hpp"

#include <bit>
#include <map>

#include <fmt/format.h>

#include "base/digest.hpp"
#include "base/errors.hpp"
#include "base/resources.hpp"
#include "base/text.hpp"
#include "compute/kernel_source.hpp"
#include "render/formulas/formula_inputs.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

/// Those directives name the folders that the files are in.
std::string withoutLineDirectives(std::string_view text) {
    std::string code;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("#line ")) {
            code.append(line).push_back('\n');
        }
    }
    return code;
}

/// `name` is the first file of `source`.
FormulaCode endFormula(const KernelSource& source, const std::string& name, bool isUsers) {
    FormulaInputs inputs = FormulaInputs::of(source.text(), name);
    KernelSource end;
    end.addEmbedded("formulas/formula_end.cl");
    return {(isUsers ? withOwnNames(inputs.text) : inputs.text) + end.text() +
                source.asEndOf(name, "END_OF_FORMULA"),
            std::move(inputs.parameters), inputs.usesPrevious,
            source.text().find("ESCAPE_LEVEL") != std::string::npos};
}

std::map<std::string, std::shared_ptr<const FormulaCode>> readBuiltIns() {
    std::map<std::string, std::shared_ptr<const FormulaCode>> all;
    for (const std::string& name : resourceStems("assets/formulas")) {
        const std::string file = fmt::format("assets/formulas/{}.cl", name);
        KernelSource source;
        source.addEmbedded(file);
        all[name] = std::make_shared<const FormulaCode>(endFormula(source, file, false));
    }
    return all;
}

}  // namespace

std::shared_ptr<const FormulaCode> FormulaCode::builtIn(std::string_view name) {
    static const auto all = readBuiltIns();
    return all.at(std::string(name));
}

std::shared_ptr<const FormulaCode> FormulaCode::read(const fs::path& path) {
    KernelSource source;
    source.assumeEmbedded("complex.cl");
    source.addFile(path);
    FormulaCode code = endFormula(source, path.string(), true);
    code.path = path;
    code.source = withoutLineDirectives(source.text());
    // Each of those two steps adds a line end. A file of just this source must give it again.
    code.source.resize(std::max<std::size_t>(code.source.size(), 2) - 2);
    code.version = digestOf(code.source);
    return std::make_shared<const FormulaCode>(std::move(code));
}

Scene FormulaCode::pin(Scene scene) const {
    scene.formula = {scene.formula.name(), version};
    scene.parameters = valuesFrom(scene.parameters);
    return scene;
}

std::string FormulaCode::programDigest() const {
    return digestOf(withoutLineDirectives(text));
}

std::shared_ptr<const FormulaCode> formulaFor(const Scene& scene,
                                              std::shared_ptr<const FormulaCode> fromFile) {
    if (!scene.formula.isUsersFile()) {
        return FormulaCode::builtIn(scene.formula.name());
    }
    if (!fromFile) {
        throw InputError(missingFormulaMessage(scene));
    }
    return fromFile;
}

ParameterValues FormulaCode::valuesFrom(const ParameterValues& given) const {
    ParameterValues values;
    for (const auto& [name, usual] : parameters) {
        values[name] = given.contains(name) ? given.at(name) : usual;
    }
    return values;
}

kernel::Parameters FormulaCode::argumentsFrom(const ParameterValues& given) const {
    static_assert(maxParameters == kernel::MOST_PARAMETERS);
    const ParameterValues values = valuesFrom(given);
    kernel::Parameters arguments{};
    std::ranges::transform(
        parameters, std::begin(arguments.values),
        [&](const FormulaParameter& one) { return toDoublePair(values.at(one.name)); });
    return arguments;
}

std::string unknownParameterMessage(const Scene& scene, const std::string& name,
                                    const ParameterValues& known) {
    std::vector<std::string> names;
    for (const auto& [other, value] : known) {
        names.push_back(other);
    }
    return fmt::format("{} has no parameter {}; it has {}", scene.formula.name(), excerpt(name),
                       listText(names));
}

void requireSpelledParameters(const Scene& scene) {
    if (scene.formula.isUsersFile()) {
        return;
    }
    const ParameterValues known = FormulaCode::builtIn(scene.formula.name())->valuesFrom({});
    const bool setsAll = std::ranges::all_of(
        known, [&](const auto& own) { return scene.parameters.contains(own.first); });
    for (const auto& [name, value] : scene.parameters) {
        if (!setsAll && !known.contains(name)) {
            throw InputError("param: " + unknownParameterMessage(scene, name, known));
        }
    }
}

void completeParameters(
    Film& film, const std::function<std::shared_ptr<const FormulaCode>(const Scene&)>& codeOf) {
    std::map<std::string, ParameterValues> everSet;
    for (const Keyframe& keyframe : film.keyframes) {
        const Scene& scene = keyframe.scene;
        everSet[scene.formula.name()].insert(scene.parameters.begin(), scene.parameters.end());
    }
    for (Keyframe& keyframe : film.keyframes) {
        Scene& scene = keyframe.scene;
        const auto code = codeOf(scene);
        for (const auto& [name, usual] :
             code ? code->parameters : std::vector<FormulaParameter>()) {
            if (everSet[scene.formula.name()].contains(name)) {
                scene.parameters.emplace(name, usual);
            }
        }
    }
}

kernel::DoublePair toDoublePair(Complex value) {
    const auto words =
        std::bit_cast<std::array<unsigned, 4>>(std::array{value.real(), value.imag()});
    return {words[0],
            words[1],
            words[2],
            words[3],
            {static_cast<float>(value.real()), static_cast<float>(value.imag())}};
}

}  // namespace juliascope
