#include "commands/scene_flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "export/digest.hpp"
#include "formats/catalog.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/importers/fractint/frm_import.hpp"
#include "formats/importers/importers.hpp"
#include "formats/native/library.hpp"
#include "formats/open.hpp"
#include "formats/readers.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/values.hpp"
#include "render/figure/findings.hpp"
#include "render/formulas/files/formula_archive.hpp"
#include "render/scene_limits.hpp"
#include "surprise/surprise.hpp"

namespace juliascope {
namespace {

constexpr std::array<std::string_view, 3> sizeFlags{"resolution", "width", "height"};

std::string helpFor(const Setting& setting) {
    const std::string_view more =
        setting.name == "palette" ? ", one that you have kept, a file of gradients, or any FILE"
        : setting.name == "look"  ? ", one that you have kept, or a scene or a PNG to take it from"
                                  : "";
    return fmt::format("{}: {}{}", setting.meaning, setting.accepts, more);
}

/// What the user means by a name that is not built in. Empty if it is that of a file.
template <typename Item>
std::optional<Item> keptItem(const std::string& name, std::string_view setting) {
    const auto library = Library<Item>::read(Library<Item>::usualFile());
    if (const Item* item = library.find(name)) {
        return *item;
    }
    if (std::error_code error; extensionOf(name).empty() && !fs::exists(name, error)) {
        throw InputError(fmt::format("expected {}, one that you have kept, or a file, not {}",
                                     findSetting(setting)->accepts, excerpt(name)));
    }
    return std::nullopt;
}

Palette usersPalette(const std::string& name, const std::string& entry) {
    const auto kept =
        holds(name, FileContent::Palettes) ? std::nullopt : keptItem<Palette>(name, "palette");
    return kept ? *kept : readPalette(name, entry);
}

/// A palette that the user has kept may be older than a built-in one of the same name.
bool isBuiltInPalette(const std::string& name) try {
    return findPalette(name) &&
           PaletteLibrary::read(PaletteLibrary::usualFile()).find(name) == nullptr;
} catch (const InputError&) {
    return true;
}

Style usersLook(const std::string& name) {
    const auto kept = keptItem<Look>(name, "look");
    return kept ? kept->style() : openFile(name, {defaultScene()}).scene.style;
}

}  // namespace

void SceneFlags::add(CLI::App& command, const std::string& name, const std::string& help) {
    const auto note = [this, name](const std::string& text) { given_[name] = text; };
    command.add_option_function<std::string>("--" + name, note, help)
        ->type_name("")
        ->group("Scene");
}

void SceneFlags::addTo(CLI::App& command) {
    add(command, "preset",
        fmt::format("A scene to start from: {}", fmt::join(presetNames(), ", ")));
    add(command, "surprise",
        "The scene that is found from this number, from 1 up; --formula any lets it choose that "
        "too");
    command.get_option("--surprise")->excludes("--preset");
    add(command, "entry", "Which entry of a .par or .frm file");
    add(command, "formula-entry", "Which formula of the .frm file that --formula names");
    add(command, "palette-entry", "Which gradient of the file that --palette names");
    for (const Setting& setting : sceneSettings()) {
        add(command, std::string(setting.name), helpFor(setting));
    }
    command.get_option("--param")
        ->multi_option_policy(CLI::MultiOptionPolicy::Join)
        ->delimiter(';');
    command.get_option("--formula")->each([this](const std::string& text) {
        if (holds(text, FileContent::Formula)) {
            formulaPaths_.emplace_back(text);
        }
    });
}

void SceneFlags::addSizeTo(CLI::App& command) {
    for (const std::string_view name : sizeFlags) {
        add(command, std::string(name), helpFor(*findSetting(name)));
    }
}

bool SceneFlags::hasSize() const {
    return std::ranges::any_of(sizeFlags, [&](auto name) { return has(std::string(name)); });
}

bool SceneFlags::hasMoreThanSize() const {
    return std::ranges::any_of(
        given_, [](const auto& flag) { return std::ranges::count(sizeFlags, flag.first) == 0; });
}

FormulaCodes SceneFlags::formulaFiles(const std::vector<Scene>& scenes) const {
    FormulaCodes codes;
    for (const fs::path& path : formulaPaths_) {
        const auto code = FormulaCode::read(path);
        const std::string name = path.filename().string();
        codes[name] = codes[{name, code->version}] = codes[{name, code->programDigest()}] = code;
    }
    for (const Scene& scene : scenes) {
        if (!codes.contains(scene.formula) && isArchived(scene.formula)) {
            codes[scene.formula] = readArchived(scene.formula);
        }
    }
    return codes;
}

FormulaCodes SceneFlags::formulaFiles(Opened& opened) const {
    std::vector<Scene> scenes;
    for (const Scene* scene : scenesOf(opened)) {
        scenes.push_back({.formula = scene->formula});
    }
    return formulaFiles(scenes);
}

bool SceneFlags::hasFileFor(const Formula& formula) const {
    return std::ranges::any_of(
        formulaPaths_, [&](const fs::path& path) { return path.filename() == formula.name(); });
}

std::string SceneFlags::valueOf(const std::string& name) const {
    return has(name) ? given_.at(name) : "";
}

void SceneFlags::apply(Scene& scene, std::string_view name) const {
    const auto given = given_.find(std::string(name));
    if (given == given_.end()) {
        return;
    }
    const std::string& text = given->second;
    namingFlag(name, [&] {
        if (name == "palette" && !isBuiltInPalette(std::string(trimmed(text)))) {
            scene.style.bottom().palette = usersPalette(text, valueOf("palette-entry"));
        } else if (name == "formula" && namesFractintFile()) {
            findSetting(name)->apply(scene,
                                     readFractintFormula(text, valueOf("formula-entry")).text());
        } else if (name == "look" && !findLook(trimmed(text))) {
            scene.style = usersLook(text);
        } else {
            findSetting(name)->apply(scene, text);
        }
    });
}

Opened SceneFlags::start(Scene scene, const std::string& file) const {
    const FileReader* reader = readerFor(file);
    if (has("entry") && (file.empty() || (reader != nullptr && reader->collect == nullptr))) {
        throw InputError("--entry: it chooses from a .par or .frm file, and none is given");
    }
    if (has("formula-entry") && !namesFractintFile()) {
        throw InputError("--formula-entry: it chooses from a .frm file, and --formula names none");
    }
    if (has("palette-entry") && !has("palette") && !holds(file, FileContent::Palettes)) {
        throw InputError("--palette-entry: it chooses from a file of gradients, and none is given");
    }
    // How another program frames its view depends on the size.
    for (const std::string_view name : sizeFlags) {
        apply(scene, name);
    }
    if (has("surprise")) {
        if (!file.empty()) {
            throw InputError("--surprise: it finds a scene of its own, so it takes no file");
        }
        return {surprise(scene)};
    }
    if (!file.empty()) {
        Opened opened = openFile(
            file, {scene, valueOf(holds(file, FileContent::Palettes) ? "palette-entry" : "entry")});
        recoverFormulaVersion(opened, file);
        return opened;
    }
    const Formula before = scene.formula;
    apply(scene, "formula");
    if (!scene.formula.isBuiltIn() && !scene.formula.isUsersFile()) {
        apply(scene, "plane");  // The view that is found for it depends on that.
    }
    return {scene.formula != before ? withFormula(scene, scene.formula) : scene};
}

Scene SceneFlags::surprise(Scene base) const {
    const std::string& text = given_.at("surprise");
    const auto number = parseNumber<SurpriseNumber>(trimmed(text));
    if (number.value_or(0) == 0) {
        throw InputError(fmt::format("--surprise: expected a whole number from 1 to {}, not {}",
                                     std::numeric_limits<SurpriseNumber>::max(), excerpt(text)));
    }
    if (leavesFormulaOpen()) {
        base = withAnyFormula(*number, base);
    } else {
        apply(base, "formula");
        base = withFormula(base, base.formula);
    }
    apply(base, "param");
    namingFlag("surprise", [&] { base = findSurprise(*number, base).scene; });
    return base;
}

bool SceneFlags::namesFractintFile() const {
    const std::string text = valueOf("formula");
    return !fractint::isSource(text) &&
           (extensionOf(text) == ".frm" || extensionOf(text) == ".par");
}

bool SceneFlags::leavesFormulaOpen() const {
    return has("surprise") && lowercase(valueOf("formula")) == "any";
}

void SceneFlags::complete(Scene& scene, bool keepsFormula, std::set<std::string>& warnings) const {
    if (has("preset")) {
        const Scene before = scene;
        namingFlag("preset", [&] { scene = presetScene(given_.at("preset")); });
        scene.size = before.size;
        scene.dpi = before.dpi;
    }
    for (const Setting& setting : sceneSettings()) {
        if (setting.name != "formula" || !(keepsFormula || leavesFormulaOpen())) {
            apply(scene, setting.name);
        }
    }
    if (namesFractintFile()) {
        namingFlag("formula", [&] { requireSeparatePixels(scene); });
    }
    if (has("interior-color") && !has("interior") && scene.style.hasRichInterior()) {
        scene.style.bottom().interior = Interior::Flat;  // Or the colour would not show.
    }
    if (const std::string reason = fitToFormula(scene); !reason.empty()) {
        warnings.insert(reason);
    }
    if (scene.boundary && !whyNoBoundary(scene).empty()) {
        warnings.insert(whyNoBoundary(scene));
    }
    if (const std::string doubt = whyNotWholeFigure(scene); !doubt.empty()) {
        warnings.insert(doubt);
    }
}

void SceneFlags::fitParameters(Opened& opened, const FormulaCodes& files,
                               std::set<std::string>& warnings) const {
    const auto declaredBy = [&](const Scene& scene) {
        const auto file = files.find(scene.formula);
        return declaredParameters(scene, file != files.end() ? file->second.get() : nullptr);
    };
    const auto knownTo = [&](const Scene& scene) {
        const DeclaredParameters declared = declaredBy(scene);
        return declared ? valuesFor(*declared) : scene.parameters;
    };
    Scene flagged;
    apply(flagged, "param");
    for (const Scene* scene : scenesOf(opened)) {
        std::erase_if(flagged.parameters,
                      [&](const auto& given) { return knownTo(*scene).contains(given.first); });
    }
    if (!flagged.parameters.empty()) {
        throw InputError("--param: " + unknownParameterMessage(opened.scene,
                                                               flagged.parameters.begin()->first,
                                                               knownTo(opened.scene)));
    }
    for (Scene* scene : scenesOf(opened)) {
        requireSpelledParameters(*scene);
        const ParameterValues known = knownTo(*scene);
        for (const auto& [name, value] : ParameterValues(scene->parameters)) {
            if (!known.contains(name)) {
                warnings.insert(unknownParameterMessage(*scene, name, known));
                scene->parameters.erase(name);
            }
        }
    }
    if (opened.film) {
        completeParameters(*opened.film, declaredBy);
    }
}

Scene SceneFlags::scene(const std::string& file) const {
    return open(file).scene;
}

Opened SceneFlags::open(const std::string& file) const {
    Opened opened = openToEdit(file, defaultScene());
    const FormulaCodes files = formulaFiles(opened);
    for (Scene* scene : scenesOf(opened)) {
        if (files.contains(scene->formula)) {
            *scene = files.at(scene->formula)->pin(*scene);
        } else if (scene->formula.isUsersFile()) {
            throw InputError(fmt::format("{}: {}", file, missingFormulaMessage(*scene)));
        }
    }
    return opened;
}

Opened SceneFlags::openToEdit(const std::string& file, const Scene& base) const {
    Opened opened = start(base, file);
    if (!opened.warning.empty()) {
        warn(std::exchange(opened.warning, {}));
    }
    const std::vector<Scene*> scenes = scenesOf(opened);
    // A film that names a formula file only needs to be told where that is.
    const bool keepsFormulas = opened.film && std::ranges::any_of(scenes, [&](const Scene* scene) {
                                   return hasFileFor(scene->formula);
                               });
    std::set<std::string> warnings;
    for (Scene* scene : scenes) {
        complete(*scene, keepsFormulas, warnings);
    }
    const FormulaCodes files = formulaFiles(opened);
    for (Scene* scene : scenes) {
        const std::string name = scene->formula.name();
        if (!files.contains(scene->formula) || !files.contains(name)) {
            continue;
        }
        if (files.at(name) == files.at(scene->formula)) {
            scene->formula = name;
        } else if (!has("formula-version")) {
            warnings.insert(fmt::format(
                "{} has changed, so the version that the scene was saved with is drawn; "
                "--formula-version latest draws the file as it is now",
                name));
        }
    }
    fitParameters(opened, files, warnings);
    std::ranges::for_each(warnings, warn);
    return opened;
}

std::unique_ptr<OutputFile> openOutput(std::string_view flag, const std::string& path,
                                       std::string_view extension, OutputKind kind) try {
    if (path.empty()) {
        return nullptr;
    }
    if (extensionOf(path) != extension) {
        throw InputError(
            fmt::format("expected a name that ends in {}, not {}", extension, excerpt(path)));
    }
    requireSameKind(path, kind);
    return std::make_unique<OutputFile>(path);
} catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", flag, error.what()));
}

void namingFlag(std::string_view name, const std::function<void()>& use) {
    try {
        use();
    } catch (const InputError& error) {
        throw InputError(fmt::format("--{}: {}", name, error.what()));
    }
}

Point seedFlag(std::string_view name, const std::string& text) {
    Scene scene;
    namingFlag(name, [&] { findSetting("seed")->apply(scene, text); });
    return scene.seed;
}

void addDeviceFlag(CLI::App& command, std::string& device) {
    command.add_option("--device", device, "An index from `devices`, or part of a name")
        ->type_name("");
}

}  // namespace juliascope
