#include "bench/live.hpp"

#include <thread>

#include "bench/timing.hpp"
#include "compute/program.hpp"
#include "display/surface.hpp"
#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "viewer/painters/picture_painter.hpp"
#include "viewer/state/formula_draft.hpp"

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

    [[nodiscard]] PicturePainter& painter() { return painter_; }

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

FirstPictures measureFirstPictures(ProgramLibrary& programs, Path path, Size size) {
    // The programs of these are unknown to this painter, which therefore interprets them.
    constexpr std::array texts{"z^3 - p z + c", "c z (1 - z^2)", "z^2 + c/z + 0.1 z",
                               "newton(z^4 - 1) + c", "c cos(z) + 0.1 z"};
    Scene scene = defaultScene();
    scene.size = size;
    LiveFrames frames(programs, path, size);
    frames.painter().useInterpreterFor({scene});
    scene = withFormula(scene, std::string("z^6 + c"));
    frames.finish(scene);
    std::vector<double> times;
    for (const char* text : texts) {
        static_cast<void>(compilerTurn());  // A build for the formula before it must be over.
        const Stopwatch watch;
        FormulaDraft draft(scene);
        draft.type(text);
        scene = draft.take(scene).value();
        do {
            frames.draw(scene);
            std::this_thread::sleep_for(Seconds(0.004));
        } while (!frames.painter().showsInFull());
        times.push_back(1000 * watch.seconds());
        frames.finish(scene);
        std::this_thread::sleep_for(Seconds(0.02));
    }
    return {median(times), std::ranges::max(times)};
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
