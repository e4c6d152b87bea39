#include "base/errors.hpp"
#include "base/text.hpp"
#include "commands/batch.hpp"
#include "commands/commands.hpp"
#include "commands/scene_flags.hpp"
#include "export/picture.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/outputs/jpeg.hpp"
#include "formats/settings/setting.hpp"
#include "formats/settings/values.hpp"

namespace juliascope {
namespace {

struct RenderFlags {
    SceneFlags scene;
    std::string file;
    std::string output;
    std::string device;
    std::string saveScene;
    std::string bitDepth = "8";
    std::string data;
    std::string time;
};

PixelFormat outputFormat(const RenderFlags& flags) {
    const std::string extension = extensionOf(flags.output);
    if (isJpegName(flags.output) && flags.bitDepth != "8") {
        throw InputError("--bit-depth: a JPEG has 8 bits; a PNG can have 16");
    }
    if (extension != ".png" && extension != ".npy" && !isJpegName(flags.output)) {
        throw InputError("-o: expected a name that ends in .png, .jpg or .npy, not " +
                         excerpt(flags.output));
    }
    if (extension == ".npy") {
        return PixelFormat::Numbers;
    }
    return flags.bitDepth == "16" ? PixelFormat::Rgb16 : PixelFormat::Rgb8;
}

std::optional<Quantity> wantedQuantity(const RenderFlags& flags) {
    if (outputFormat(flags) != PixelFormat::Numbers) {
        if (!flags.data.empty()) {
            throw InputError("--data: it needs an output that ends in .npy, not " +
                             excerpt(flags.output));
        }
        return std::nullopt;
    }
    const auto quantity =
        flags.data.empty() ? Quantity::Count : choiceOf<Quantity>(flags.data, quantityNames);
    if (!quantity) {
        throw InputError(
            fmt::format("--data: expected {}, not {}", oneOf(quantityNames), excerpt(flags.data)));
    }
    return quantity;
}

std::vector<Exposure> exposuresOf(const RenderFlags& flags) {
    Opened opened = flags.scene.open(flags.file);
    if (!opened.film) {
        if (!flags.time.empty()) {
            throw InputError("--time: it chooses a moment of a film, and none is given");
        }
        return {{opened.scene}};
    }
    double time = 0;
    namingFlag("time", [&] {
        const double duration = opened.film->duration();
        // The last frame may lie a little beyond the end.
        const double latest = duration + 0.5 / opened.film->framesPerSecond;
        if (!flags.time.empty() && !assign(time, numberWithin(flags.time, 0, latest))) {
            throw InputError(fmt::format("expected seconds from 0 to {}, not {}", duration,
                                         excerpt(flags.time)));
        }
    });
    return Animation(*opened.film).exposuresAt(time);
}

void render(const RenderFlags& flags) {
    std::vector<Exposure> exposures = exposuresOf(flags);
    const Scene scene = exposures.front().scene;
    const PixelFormat format = outputFormat(flags);
    if (format == PixelFormat::Numbers) {
        exposures.resize(1);
    }
    std::vector<Scene> scenes;
    std::ranges::transform(exposures, std::back_inserter(scenes), &Exposure::scene);
    const FormulaCodes formulas = flags.scene.formulaFiles(scenes);
    Shot shot = shotOf(exposures, formulas);
    shot.request.quantity = wantedQuantity(flags);
    if (isJpegName(flags.output) && scene.alpha) {
        warn("a JPEG has no alpha, so what is clear will be black");
    }
    const ShutdownGuard guard;
    const auto file =
        openOutput("-o", flags.output, extensionOf(flags.output),
                   format == PixelFormat::Numbers ? OutputKind::Numbers : OutputKind::Picture);
    const auto sceneFile = openOutput("--save-scene", flags.saveScene, ".toml", OutputKind::Scene);
    Batch batch = batchFor(flags.device, scenes, formulas);
    batch.first = shot.request;
    runBatch(batch, guard, [&](Renderer& renderer, const ProgressReport& report) {
        writePicture(renderer, shot, format, *file, report);
    });
    if (sceneFile) {
        sceneFile->write(savedText(scene));
        sceneFile->commit();
    }
}

}  // namespace

Run defineRender(CLI::App& command) {
    const auto flags = std::make_shared<RenderFlags>();
    command.description("Draw one picture; needs no display");
    command.add_option("FILE", flags->file, fileHelp)->type_name("");
    command.add_option("-o,--output", flags->output, "A .png or a .jpg, or a .npy for numbers")
        ->type_name("")
        ->required();
    command.add_option("--bit-depth", flags->bitDepth, "Bits for each channel of a PNG")
        ->type_name("")
        ->check(CLI::IsMember({"8", "16"}));
    command.add_option("--data", flags->data, "What a .npy holds: " + oneOf(quantityNames))
        ->type_name("");
    command.add_option("--time", flags->time, "The moment of a film, in seconds")->type_name("");
    command.add_option("--save-scene", flags->saveScene, "Also save the scene to this .toml")
        ->type_name("");
    addDeviceFlag(command, flags->device);
    flags->scene.addTo(command);
    command.footer(
        "Examples:\n"
        "  juliascope render --seed -0.123+0.745i --resolution 4k -o rabbit.png\n"
        "  juliascope render scene.toml --resolution 16384x16384 --bit-depth 16 -o poster.png\n"
        "  juliascope render --iterations 500 -o counts.npy");
    return [flags] { render(*flags); };
}

}  // namespace juliascope
