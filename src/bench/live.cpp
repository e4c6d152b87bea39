#include "bench/live.hpp"

#include <thread>

#include "bench/timing.hpp"
#include "display/surface.hpp"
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

}  // namespace juliascope
