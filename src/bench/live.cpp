#include "bench/live.hpp"

#include <thread>

#include "bench/timing.hpp"
#include "display/surface.hpp"
#include "numbers/big.hpp"
#include "viewer/painters/picture_painter.hpp"

namespace juliascope {
namespace {

class LiveFrames {
public:
    LiveFrames(ProgramLibrary& programs, Path path, Size size)
        : surface_(makeSurface(path, programs.compute())), painter_(programs), target_(size) {}

    double draw(const Scene& scene, const std::optional<Focus>& focus = {}) {
        const Stopwatch watch;
        painter_.show({.scene = scene, .reuseOrbits = true, .focus = focus});
        const std::vector<Canvas*> due = attachedCanvasesOf(painter_, *surface_);
        if (!due.empty()) {
            const Stopwatch painting;
            surface_->paint(due, [&] { painter_.paint(); });
            painter_.notePaintSeconds(painting.seconds());
        }
        painter_.draw(quad_);
        glFinish();
        return watch.seconds();
    }

    void finish(const Scene& scene) {
        do {
            draw(scene);
            std::this_thread::sleep_for(Seconds(0.02));
        } while (!painter_.finished());
    }

    [[nodiscard]] int samples() const {
        return painter_.smoothing().side * painter_.smoothing().side;
    }

private:
    std::unique_ptr<Surface> surface_;
    PicturePainter painter_;
    OffscreenTarget target_;
    Quad quad_;
};

}  // namespace

double recoloringMilliseconds(ProgramLibrary& programs, Path path, Scene scene) {
    scene.samples = 16;
    LiveFrames frames(programs, path, scene.size);
    frames.finish(scene);
    return medianMilliseconds([&] {
        scene.style.bottom().offset += 0.01;
        return frames.draw(scene);
    });
}

double liveZoomMilliseconds(ProgramLibrary& programs, Path path, Scene scene) {
    constexpr double seconds = 2;
    constexpr double doublingsPerSecond = 3;
    const Complex spot(0.1, 0.05);
    const View last = scene.view;
    const Focus focus{last.pointAt(spot)};
    const auto viewAt = [&](double time) {
        return last.zoomed(spot, doublingsPerSecond * (time - seconds));
    };
    scene.style.bottom().fit = 1;
    scene.view = viewAt(0);
    LiveFrames frames(programs, path, scene.size);
    frames.finish(scene);
    const Stopwatch total;
    int count = 0;
    for (; total.seconds() < seconds; ++count) {
        scene.view = viewAt(total.seconds());
        frames.draw(scene, focus);
    }
    return 1000 * total.seconds() / count;
}

MovingSeed measureMovingSeed(ProgramLibrary& programs, Path path, Scene scene) {
    constexpr double secondsToSettle = 2;
    scene.samples = 16;
    DirectRenderer direct(programs);
    waitUntil(
        [&](Seconds patience) {
            return direct.prepare({scene}, programs.compute().pictureKind(), patience) &&
                   direct.prepareEdges(patience);
        },
        {});
    LiveFrames frames(programs, path, scene.size);
    frames.finish(scene);

    // Round a small circle, so that every frame costs about as much as the scene's own.
    const Point center = scene.seed;
    double angle = 0;
    const auto drawNext = [&] {
        angle += 0.1;
        scene.seed = shifted(center, FloatExp(std::polar(1e-5, angle)), 9);
        return frames.draw(scene);
    };
    for (const Stopwatch watch; watch.seconds() < secondsToSettle;) {
        drawNext();
    }
    const auto meanOfRound = [&] {
        double seconds = 0;
        for (unsigned frame = 0; frame < PicturePainter::framesPerTiming; ++frame) {
            seconds += drawNext();
        }
        return seconds / PicturePainter::framesPerTiming;
    };
    MovingSeed result{.milliseconds = medianMilliseconds(meanOfRound)};
    result.samples = frames.samples();
    const std::string moving = readFramebuffer(scene.size);
    frames.finish(scene);
    result.psnr = psnrBetween(moving, readFramebuffer(scene.size));
    return result;
}

}  // namespace juliascope
