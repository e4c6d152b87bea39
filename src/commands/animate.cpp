#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "commands/batch.hpp"
#include "commands/commands.hpp"
#include "commands/scene_flags.hpp"
#include "export/movie.hpp"
#include "formats/values.hpp"
#include "formats/video.hpp"

namespace juliascope {
namespace {

struct AnimateFlags {
    SceneFlags scene;
    std::vector<std::string> files;
    std::string output;
    std::string device;
    std::string duration = "10";
    std::string framesPerSecond = "60";
    std::string part;
    bool loop = false;
};

double positiveNumber(std::string_view flag, const std::string& text, double most) try {
    const double number = numberWithin(text, 0, most).value_or(0);
    if (number == 0) {
        throw InputError(
            fmt::format("expected a number above 0 and up to {}, not {}", most, excerpt(text)));
    }
    return number;
} catch (const InputError& error) {
    throw InputError(fmt::format("{}: {}", flag, error.what()));
}

Part partOf(const std::string& text) {
    const auto sides = split(text, '/');
    const Part part{parseNumber<int>(sides.front()).value_or(0),
                    parseNumber<int>(sides.back()).value_or(0)};
    if (sides.size() != 2 || part.number < 1 || part.number > part.of || part.of > 1'000'000) {
        throw InputError("--part: expected a share such as 3/8, counting from 1, not " +
                         excerpt(text));
    }
    return part;
}

Movie movieOf(const AnimateFlags& flags) {
    const double rate = positiveNumber("--fps", flags.framesPerSecond, 1000);
    const double seconds = positiveNumber("--duration", flags.duration, 86'400);
    std::vector<Scene> keys;
    for (const std::string& file :
         flags.files.empty() ? std::vector<std::string>{""} : flags.files) {
        keys.push_back(flags.scene.scene(file));
    }
    const int frames = std::max(static_cast<int>(std::lround(rate * seconds)), 1);
    return {{std::move(keys), flags.loop, frames}, rate, flags.scene.formulaFile()};
}

void animate(const AnimateFlags& flags) {
    const Movie movie = movieOf(flags);
    const Part part = flags.part.empty() ? Part() : partOf(flags.part);
    const std::string extension = extensionOf(flags.output);
    const bool toVideo = std::ranges::count(videoExtensions, extension) > 0;
    if (!toVideo && !flags.output.ends_with('/') && !fs::is_directory(flags.output)) {
        throw InputError(
            fmt::format("-o: expected a name that ends in {}, or in / for a folder, not {}",
                        fmt::join(videoExtensions, ", "), excerpt(flags.output)));
    }
    if (toVideo && !flags.part.empty()) {
        throw InputError("--part: parts go to a folder, such as -o frames/");
    }
    const Lifeguard lifeguard;
    const auto file = toVideo ? std::make_unique<OutputFile>(flags.output) : nullptr;
    runBatch({flags.device, flags.scene.formulaPath(), movie.animation.frame(0)}, lifeguard,
             [&](Renderer& renderer, const ProgressReport& report) {
                 return file ? writeVideo(renderer, movie, *file, extension, report)
                             : writeFrames(renderer, movie, flags.output, part, report);
             });
    if (const std::string warning = toVideo ? "" : leftoverFramesWarning(movie, flags.output);
        !warning.empty()) {
        warn(warning);
    }
}

}  // namespace

Run defineAnimate(CLI::App& command) {
    const auto flags = std::make_shared<AnimateFlags>();
    const auto option = [&](const char* name, auto& target, const char* help) {
        return command.add_option(name, target, help)->type_name("");
    };
    command.description(
        "Make a video, or numbered PNGs, that moves through scenes; needs no display");
    option("FILE", flags->files,
           "The scenes. A single one gives a loop of its seed or, if it is deep, the dive to it")
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    option("-o,--output", flags->output, "A .mp4, .webm or .gif (by ffmpeg), or a folder/")
        ->required();
    option("--duration", flags->duration, "In seconds")->capture_default_str();
    option("--fps", flags->framesPerSecond, "Frames a second")->capture_default_str();
    option("--part", flags->part, "Draw only a share of a folder's frames, such as 3/8");
    command.add_flag("--loop", flags->loop, "Return to the first scene");
    addDeviceFlag(command, flags->device);
    flags->scene.addTo(command);
    command.footer(
        "Scene flags apply to every scene. Examples:\n"
        "  juliascope animate a.toml b.png c.toml --loop --duration 20 -o tour.mp4\n"
        "  juliascope animate --preset deep-100 --duration 120 --part 3/8 -o frames/");
    return [flags] { animate(*flags); };
}

}  // namespace juliascope
