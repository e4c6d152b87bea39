#include "viewer/viewer.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "platform/output_file.hpp"

#include "commands/commands.hpp"
#include "commands/scene_flags.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/outputs/png.hpp"
#include "platform/process.hpp"
#include "viewer/jobs/autosaver.hpp"

namespace juliascope {
namespace {

/// Of a workspace that one viewer hands to the next, and that is no earlier work.
constexpr const char* restartExtension = ".restart";

struct ViewerFlags {
    SceneFlags scene;
    ViewerOptions options;
    std::string file;
    std::string path = "auto";
    std::string vsync = "on";
    std::optional<bool> animate;
    std::string screenshot;
    std::string saveScene;
    bool resume = false;
    std::string faultedWorkspace;
};

std::optional<Workspace> workspaceToResume(const ViewerFlags& flags) {
    if (!flags.faultedWorkspace.empty()) {
        Workspace workspace = readWorkspace(flags.faultedWorkspace);
        if (extensionOf(flags.faultedWorkspace) == restartExtension) {
            fs::remove(flags.faultedWorkspace);
        }
        return workspace;
    }
    if (!flags.resume) {
        return std::nullopt;
    }
    auto latest = WorkspaceHistory::latestIn(Autosaver::usualFolder(), warn);
    if (!latest) {
        warn("there is no earlier work to resume");
    }
    return latest;
}

ViewerOptions optionsFrom(const ViewerFlags& flags) {
    ViewerOptions options = flags.options;
    if (flags.path != "auto") {
        options.path = flags.path == nameOf(Path::ZeroCopy) ? Path::ZeroCopy : Path::Readback;
    }
    options.resumed = workspaceToResume(flags);
    if (options.frames == 0 || flags.resume) {
        options.workspaceFolder = Autosaver::usualFolder();
    }
    const bool seedIsChosen = options.resumed || !flags.file.empty() || flags.scene.has("seed") ||
                              flags.scene.has("preset") || flags.scene.has("surprise") ||
                              flags.scene.has("plane");
    options.animate = flags.animate.value_or(!seedIsChosen);
    options.offerToResume = !seedIsChosen && !flags.scene.hasMoreThanSize() && !options.dive;
    options.vsync = flags.vsync == "on";
    options.fitToScreen = !flags.scene.hasSize();
    options.formulaFiles = flags.scene.formulaPaths();
    options.openedFile = flags.file;
    options.warn = warn;
    return options;
}

/// The flags that take a new viewer back to the last good scene. If the disk fails, they take it to
/// the kept `file`, with its scene held to blame.
std::vector<std::string> handOver(const Viewer& viewer, const fs::path& file) try {
    const Workspace wrecked = readWorkspace(file);
    const Workspace next = viewer.restartPoint().after(wrecked);
    const fs::path handed = fs::path(file).replace_extension(restartExtension);
    writeFile(handed, WorkspaceFormatter().format(next));
    return {"--faulted-workspace", handed.string(),
            fmt::format("--scene-is-at-fault={}", next.scene == wrecked.scene)};
} catch (const std::runtime_error&) {
    return {"--faulted-workspace", file.string(), "--scene-is-at-fault=true"};
}

/// Starts a viewer in this process's place, where this one was, after its formula has wrecked it.
void startAgain(const ViewerFlags& flags, std::vector<std::string> arguments,
                const std::string& fault) {
    arguments.insert(arguments.end(),
                     {"--formula-fault", fault, "--path", flags.path, "--vsync", flags.vsync});
    for (const auto& [name, value] : {std::pair{"--device=", flags.options.device},
                                      {"--save-scene=", flags.saveScene},
                                      {"--screenshot=", flags.screenshot},
                                      {"--inspect=", flags.options.inspectionFile.string()}}) {
        if (!value.empty()) {
            arguments.push_back(name + value);
        }
    }
    restartProgram(arguments);
}

/// Prints the work that cannot be kept. False if there is a film among it.
bool keepOrPrint(WorkspaceHistory& workspaces) {
    if (workspaces.flush() || workspaces.problem().empty()) {
        return true;
    }
    const std::vector<Workspace> unwritten = workspaces.unwritten();
    warn(workspaces.problem() + printedWork(unwritten));
    return std::ranges::none_of(unwritten,
                                [](const Workspace& work) { return isUsersFilm(*work.film); });
}

/// All that must reach the disk, however the viewer ends. False if a film has not.
bool saveWork(Viewer& viewer, const ViewerFlags& flags) {
    const bool filmsAreKept = keepOrPrint(viewer.workspaces());
    if (!flags.saveScene.empty()) {
        requireSameKind(flags.saveScene,
                        OutputKind::Scene);  // A film may have taken the name since.
        writeFile(flags.saveScene, savedText(viewer.latestScene()));
    }
    return filmsAreKept;
}

ShutdownGuard::Plan emergencyPlan(Viewer& viewer, const ViewerFlags& flags,
                                  const ShutdownGuard& guard) {
    return {.save = [&] { saveWork(viewer, flags); },
            .afterFormulaFault =
                [&](const std::string& fault) {
                    const auto workspace = viewer.workspaces().flush();
                    if (workspace && flags.options.frames == 0 && !guard.ending()) {
                        startAgain(flags, handOver(viewer, *workspace), fault);
                    }
                },
            .whileWaiting =
                [&] {
                    if (viewer.quitIsWaiting()) {
                        guard.endNow(0);
                    }
                }};
}

/// A run that ends by itself has nobody to choose a picture, and a pipe can be read only once.
std::optional<Collection> entriesToBrowse(const ViewerFlags& flags) {
    if (std::error_code error;
        flags.options.frames > 0 || !fs::is_regular_file(flags.file, error)) {
        return std::nullopt;
    }
    std::optional<Collection> collection = readCollection(flags.file);
    return collection && collection->entries.size() > 1 ? collection : std::nullopt;
}

void view(const ViewerFlags& flags) {
    ViewerOptions options = optionsFrom(flags);
    options.browsed = entriesToBrowse(flags);
    if (options.browsed && !flags.scene.has("entry")) {
        options.openedFile.clear();
    }
    const Opened first = flags.scene.openToEdit(
        options.openedFile.string(), options.resumed ? options.resumed->scene : defaultScene());
    options.film = first.film;
    const ShutdownGuard guard;
    // Before the window, so that a bad name cannot lose an hour of exploring.
    openOutput("--save-scene", flags.saveScene, ".toml", OutputKind::Scene);
    openOutput("--screenshot", flags.screenshot, ".png", OutputKind::Picture);

    Viewer viewer(first.scene, std::move(options));
    const ShutdownGuard::Duty duty(emergencyPlan(viewer, flags, guard));
    const ViewerState& state = viewer.state();
    try {
        viewer.run(guard);
    } catch (const std::exception& error) {
        keepOrPrint(viewer.workspaces());
        guard.endSoon(1);
        if (!state.document.canDraw()) {
            throw;
        }
        throw std::runtime_error(
            describe(error) +
            rescue("the scene", "rescued.toml", formatScene(state.document.savedScene())));
    }
    if (flags.options.frames > 0) {
        fmt::print("{}: {} frames of {}x{} at {:.1f} FPS\n", nameOf(state.device.path),
                   viewer.wholeFrames(), state.ui.frame.width, state.ui.frame.height,
                   viewer.framesPerSecond());
    }
    const bool filmsAreKept = saveWork(viewer, flags);
    if (!flags.screenshot.empty()) {
        const std::string pixels = viewer.screenshot(guard);
        OutputFile file(flags.screenshot);
        PngWriter(file, {state.ui.frame, 8,
                         savedText(state.document.formulas.pinned(state.shownScene()))})
            .write(pixels);
        file.commit();
    }
    // A compiler, or an export that is being called off, may still have to be waited for.
    viewer.hide();
    guard.endSoon(filmsAreKept ? 0 : 1);
    if (!filmsAreKept) {
        throw std::runtime_error("the film is in no file; copy it from above");
    }
}

void addWindowFlags(CLI::App& group, ViewerFlags& flags) {
    ViewerOptions& options = flags.options;
    const auto value = [&](const char* name, auto& target, const char* help) {
        return group.add_option(name, target, help)->type_name("")->group("Window");
    };
    const auto flag = [&](const char* name, auto& target, const char* help) {
        group.add_flag(name, target, help)->group("Window");
    };
    value("--path", flags.path, "How pixels reach OpenGL; auto falls back and says why")
        ->check(CLI::IsMember({"auto", "zero-copy", "readback"}));
    value("--vsync", flags.vsync, "Wait for the screen")->check(CLI::IsMember({"on", "off"}));
    flag("--resume", flags.resume,
         "Open what the viewer last showed, with its keyframes and layout");
    flag("--fullscreen", options.fullscreen, "Fill the screen");
    flag("!--no-panel", options.overlays, "Hide every overlay");
    group
        .add_flag_function(
            "--animate,!--no-animate", [&flags](std::int64_t on) { flags.animate = on > 0; },
            "The seed moves by itself; on unless a seed, preset or file is given")
        ->group("Window");
    flag("--dive", options.dive, "Fly into the set near the middle");
    flag("!--no-follow", options.follow, "Keep a deep view fixed when the seed moves");
    value("--frames", options.frames,
          "Draw this many frames, print the path and its frame rate, and exit")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""));
    value("--screenshot", flags.screenshot, "On exit, save the window to this .png");
    value("--save-scene", flags.saveScene, "On exit, save the scene to this .toml");

    // These are for the program itself and its tests, so --help leaves them out.
    value("--faulted-workspace", flags.faultedWorkspace, "")->group("");
    value("--formula-fault", options.formulaFault, "")->group("");
    value("--scene-is-at-fault", options.sceneIsAtFault, "")->group("");
    value("--inspect", options.inspectionFile, "")->group("");
}

}  // namespace

Run defineViewer(CLI::App& command) {
    const auto flags = std::make_shared<ViewerFlags>();
    command.add_option("FILE", flags->file, fileHelp)->type_name("");
    addDeviceFlag(command, flags->options.device);
    flags->scene.addTo(command);
    addWindowFlags(command, *flags);
    command.footer(
        "Examples:\n"
        "  juliascope                                   explore; F1 lists the controls\n"
        "  juliascope --seed -0.123+0.745i --dive       fly into the rabbit\n"
        "  juliascope --path readback --vsync off --frames 500\n"
        "  juliascope render --preset deep-100 -o deep.png\n"
        "Each command has a --help of its own.");
    return [flags] {
        try {
            view(*flags);
        } catch (const NoDisplay& error) {
            throw std::runtime_error(fmt::format(
                "{}; `juliascope render -o julia.png` draws without one", error.what()));
        }
    };
}

}  // namespace juliascope
