#include <fmt/format.h>

#include "bench/frames.hpp"
#include "bench/kernels.hpp"
#include "bench/live.hpp"
#include "bench/scenes.hpp"
#include "commands/commands.hpp"
#include "commands/json.hpp"
#include "commands/scene_flags.hpp"
#include "display/gl_objects.hpp"
#include "display/link.hpp"
#include "display/window.hpp"

namespace juliascope {
namespace {

struct BenchFlags {
    SceneFlags size;
    std::string scene;
    std::string device;
    bool json = false;
};

/// Measures, and gathers the results as JSON. Unless that is wanted, it prints them as they come.
class BenchRun {
public:
    BenchRun(const BenchFlags& flags, const Link& link, bool hasDisplay)
        : asJson_(flags.json), link_(link), hasDisplay_(hasDisplay), programs_(link.compute) {
        const Device& device = link.compute.device();
        results_ = {{"device", device.name},
                    {"driver", device.platformName + " " + device.driverVersion},
                    {"kernels", Json::array()},
                    {"paths", Json::array()}};
        say("{} ({} {})\n", device.name, device.platformName, device.driverVersion);
        if (hasDisplay) {
            results_["opengl"] = glRendererName();
            say("OpenGL: {}\n", glRendererName());
        }
        if (!link.advice.empty()) {
            results_["advice"] = link.advice;
            say("{}\n", link.advice);
        }
    }

    void limits(Size size) {
        fmaRate_ = multiplyAddRate(programs_);
        const double floor = writeOnlyMilliseconds(programs_, size);
        results_["fma_per_second"] = fmaRate_;
        results_["write_only_ms"] = floor;
        say("{:.4g} G multiply-adds a second; only writing {}x{} takes {:.3f} ms\n\n",
            fmaRate_ / 1e9, size.width, size.height, floor);
        say("{:<16}{:>11}{:>11}{:>13}{:>9}{:>11}\n", "kernel", "size", "tuned ms", "textbook ms",
            "ratio", "GLSL ms");
    }

    void kernel(const BenchScene& entry) {
        const Scene& scene = entry.scene;
        const double tuned = kernelMilliseconds(programs_, scene, false);
        Json row = sized({{"scene", entry.name}}, scene.size);
        row["tuned_ms"] = tuned;
        row["textbook_ms"] = nullptr;
        say("{:<16}{:>11}{:>11.3f}", entry.name, sizeText(scene.size), tuned);
        if (!entry.deep) {
            const double textbook = kernelMilliseconds(programs_, scene, true);
            row["textbook_ms"] = textbook;
            say("{:>13.3f}{:>8.1f}x", textbook, textbook / tuned);
            if (const auto glsl = hasDisplay_ && scene.formula.has(Ability::Quadratic)
                                      ? computeShaderMilliseconds(scene)
                                      : std::nullopt) {
                row["glsl_ms"] = *glsl;
                say("{:>11.3f}", *glsl);
            }
        }
        if (entry.allInside) {
            const double operations =
                4.0 * static_cast<double>(scene.size.area()) * *scene.iterations;
            row["fma_share"] = operations / (tuned / 1000) / fmaRate_;
            say("   {:.0f}% of the multiply-add rate", 100 * row["fma_share"].get<double>());
        }
        say("\n");
        results_["kernels"].push_back(row);
    }

    void antiAliasing(const BenchScene& entry) {
        const AntiAliasing found = measureAntiAliasing(programs_, entry.scene);
        results_["anti_aliasing"] = sized({{"scene", entry.name},
                                           {"psnr_db", found.psnr},
                                           {"sampled_share", found.sampledShare},
                                           {"adaptive_ms", found.adaptiveMilliseconds},
                                           {"uniform_ms", found.uniformMilliseconds}},
                                          entry.scene.size);
        say("\nAnti-aliasing of {}: {:.1f} dB from {:.1f}% of the pixels in {:.2f} ms; "
            "uniform 16x takes {:.2f} ms\n",
            entry.name, found.psnr, 100 * found.sampledShare, found.adaptiveMilliseconds,
            found.uniformMilliseconds);
    }

    void paths(const BenchScene& entry) {
        const Scene& scene = entry.scene;
        say("\n{:<37}{:>11}{:>11}{:>9}\n", "whole frames", "size", "frame ms", "FPS");
        for (const Path path : allPaths) {
            if (path == Path::ZeroCopy && !link_.shares()) {
                say("zero-copy cannot run. {}\n", link_.whyNotShared);
            } else {
                frames("paths", entry, nameOf(path), "", frameMilliseconds(programs_, path, scene));
            }
        }
        frames("baselines", entry, "plain read", "", plainReadbackMilliseconds(programs_, scene));
        frames("baselines", entry, "quad alone", "", quadMilliseconds(scene.size));
    }

    void moving(const BenchScene& entry, Movement movement) {
        const Path path = bestPath();
        const char* name = movement == Movement::Zoom ? "zooming" : "following";
        frames(name, entry, nameOf(path), name,
               movingFrameMilliseconds(programs_, path, entry.scene, movement));
    }

    void live(const BenchScene& entry) {
        const Path path = bestPath();
        frames("recoloring", entry, nameOf(path), "recolour",
               recoloringMilliseconds(programs_, path, entry.scene));
        frames("live_zooming", entry, nameOf(path), "live zoom",
               liveZoomMilliseconds(programs_, path, entry.scene));
    }

    void movingSeed(const BenchScene& entry) {
        const MovingSeed found = measureMovingSeed(programs_, bestPath(), entry.scene);
        results_["moving"] = sized({{"scene", entry.name},
                                    {"frame_ms", found.milliseconds},
                                    {"samples", found.samples},
                                    {"psnr_db", found.psnr}},
                                   entry.scene.size);
        say("\nA moving seed in {}: {:.3f} ms a frame, with {} at each edge, and {:.1f} dB from "
            "the finished picture\n",
            entry.name, found.milliseconds,
            found.samples == 1 ? "1 sample" : fmt::format("{} samples", found.samples), found.psnr);
    }

    void firstPicture() {
        const FirstPictures found = measureFirstPictures(programs_, bestPath(), {1280, 720});
        results_["first_picture_ms"] = found.milliseconds;
        results_["slowest_first_picture_ms"] = found.slowestMilliseconds;
        say("\nA new formula is shown at 1280x720 after {:.0f} ms, and the slowest after {:.0f} "
            "ms\n",
            found.milliseconds, found.slowestMilliseconds);
    }

    void finish() const {
        if (asJson_) {
            fmt::print("{}\n", results_.dump(2));
        }
    }

private:
    [[nodiscard]] Path bestPath() const { return link_.shares() ? Path::ZeroCopy : Path::Readback; }

    static std::string sizeText(Size size) { return fmt::format("{}x{}", size.width, size.height); }

    static Json sized(Json row, Size size) {
        row.update({{"width", size.width}, {"height", size.height}});
        return row;
    }

    void frames(const char* list, const BenchScene& entry, std::string_view path,
                std::string_view doing, double milliseconds) {
        results_[list].push_back(sized(
            {{"path", path}, {"scene", entry.name}, {"frame_ms", milliseconds}}, entry.scene.size));
        say("{:<12}{:<14}{:<11}{:>11}{:>11.3f}{:>9.1f}\n", path, entry.name, doing,
            sizeText(entry.scene.size), milliseconds, 1000 / milliseconds);
    }

    template <typename... Values>
    void say(fmt::format_string<Values...> format, Values&&... values) const {
        if (!asJson_) {
            fmt::print(format, std::forward<Values>(values)...);
            static_cast<void>(std::fflush(stdout));
        }
    }

    bool asJson_;
    const Link& link_;
    bool hasDisplay_;
    ProgramLibrary programs_;
    Json results_;
    double fmaRate_ = 0;
};

std::vector<BenchScene> chosenScenes(const BenchFlags& flags, const Device& device) {
    const Size usual = device.isCpu ? Size{1920, 1080} : Size{3840, 2160};
    std::vector<BenchScene> scenes = benchScenes();
    std::erase_if(scenes, [&](const BenchScene& entry) {
        return !flags.scene.empty() && entry.name != flags.scene;
    });
    for (BenchScene& entry : scenes) {
        const Size fitting = entry.heavy && device.isCpu ? Size{480, 270} : usual;
        entry.scene.size = flags.size.hasSize() ? flags.size.scene().size : fitting;
    }
    return scenes;
}

void bench(const BenchFlags& flags) {
    std::optional<Window> window;
    try {
        window.emplace();
    } catch (const NoDisplay& error) {
        warn(fmt::format("{}, so only the kernels are timed", error.what()));
    }
    const std::vector<Device> devices = candidateDevices(flags.device);
    const Link link =
        window ? linkBestDevice(devices) : Link{Compute(devices.front()), "no display"};
    const std::vector<BenchScene> scenes = chosenScenes(flags, link.compute.device());

    BenchRun run(flags, link, window.has_value());
    run.limits(scenes.front().scene.size);
    for (const BenchScene& entry : scenes) {
        run.kernel(entry);
    }
    if (scenes.front().name == "spiral") {
        run.antiAliasing(scenes.front());
    }
    if (window) {
        run.paths(scenes.front());
        for (const BenchScene& entry : scenes) {
            if (entry.deep) {
                run.moving(entry, Movement::Zoom);
            }
            if (entry.deep && !entry.scene.isParameterPlane()) {
                run.moving(entry, Movement::FollowSeed);
            }
            if (entry.name == "spiral" || entry.name == "deep-100") {
                run.live(entry);
            }
        }
        if (scenes.front().name == "spiral") {
            run.movingSeed(scenes.front());
        }
        if (std::ranges::count(scenes, "typed-rational", &BenchScene::name) > 0) {
            run.firstPicture();
        }
    }
    run.finish();
}

}  // namespace

Run defineBench(CLI::App& command) {
    const auto flags = std::make_shared<BenchFlags>();
    command.description("Time the kernels, and both paths where there is a display");
    command.add_flag("--json", flags->json, "Print JSON");
    command.add_option("--scene", flags->scene, "Only this scene")
        ->type_name("")
        ->check(CLI::IsMember(benchSceneNames()));
    addDeviceFlag(command, flags->device);
    flags->size.addSizeTo(command);
    command.footer("Example:\n  juliascope bench --scene spiral --resolution 8k");
    return [flags] { bench(*flags); };
}

}  // namespace juliascope
