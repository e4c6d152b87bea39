#include "viewer/viewer.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/output_file.hpp"

#include "commands/commands.hpp"
#include "commands/scene_flags.hpp"
#include "formats/png.hpp"
#include "formats/scene_file.hpp"

namespace juliascope {
namespace {

struct ViewerFlags {
    SceneFlags scene;
    ViewerOptions options;
    std::string file;
    std::string path = "auto";
    std::string vsync = "on";
    std::optional<bool> animate;
    std::string screenshot;
    std::string saveScene;
};

ViewerOptions optionsFrom(const ViewerFlags& flags) {
    ViewerOptions options = flags.options;
    if (flags.path != "auto") {
        options.path = flags.path == nameOf(Path::ZeroCopy) ? Path::ZeroCopy : Path::Readback;
    }
    const bool seedIsChosen =
        !flags.file.empty() || flags.scene.has("seed") || flags.scene.has("preset");
    options.animate = flags.animate.value_or(!seedIsChosen);
    options.vsync = flags.vsync == "on";
    options.fitToScreen = !flags.scene.hasSize();
    options.formulaFile = flags.scene.formulaPath();
    options.warn = warn;
    return options;
}

/// Saves the scene of a viewer that cannot go on. Returns what to add to the error's message.
std::string rescue(const Scene& scene) try {
    fs::create_directories(dataFolder());
    const fs::path path = unusedPath(dataFolder() / "rescued.toml");
    writeFile(path, formatScene(scene));
    return "; the scene is saved as " + path.string();
} catch (const std::exception& error) {
    return fmt::format("; {}, so here is the scene:\n{}", error.what(), formatScene(scene));
}

void view(const ViewerFlags& flags) {
    const Scene first = flags.scene.scene(flags.file);
    static_cast<void>(flags.scene.formulaFile());  // A file that cannot be read is a bad flag.
    const Interrupts interrupts;
    // Before the window, so that a bad name cannot lose an hour of exploring.
    const auto sceneFile = openOutput("--save-scene", flags.saveScene, ".toml");
    const auto screenshotFile = openOutput("--screenshot", flags.screenshot, ".png");
    Viewer viewer(first, optionsFrom(flags));
    const ViewerState& state = viewer.state();
    try {
        viewer.run(interrupts);
    } catch (const std::exception& error) {
        if (!state.canDraw()) {
            throw;
        }
        throw std::runtime_error(describe(error) + rescue(state.scene));
    }
    if (flags.options.frames > 0) {
        fmt::print("{}: {} frames of {}x{} at {:.1f} FPS\n", nameOf(state.path),
                   viewer.wholeFrames(), state.scene.size.width, state.scene.size.height,
                   viewer.framesPerSecond());
    }
    if (sceneFile) {
        sceneFile->write(formatScene(state.scene));
        sceneFile->commit();
    }
    if (screenshotFile) {
        const std::string pixels = viewer.screenshot(interrupts);
        PngWriter(*screenshotFile, state.scene.size, 8, formatScene(state.scene)).write(pixels);
        screenshotFile->commit();
    }
    viewer.hide();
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
