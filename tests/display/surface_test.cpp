#include "display/surface.hpp"
#include "display/link.hpp"
#include "display/quad.hpp"
#include "display/window.hpp"
#include "render/tiled_picture.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

struct Rig {
    Window window;
    Link link = linkBestDevice(candidateDevices(testDeviceName()));
    ProgramLibrary programs{link.compute};
    Renderer renderer{programs};
    Quad quad;

    std::string shown(const Surface& surface, Canvas& canvas, const Scene& scene) {
        surface.paint(std::array{&canvas}, [&] { renderer.draw({scene}, canvas.image()); });
        const OffscreenTarget target(scene.size);
        quad.draw(canvas);
        return readFramebuffer(scene.size);
    }
};

class WindowSurface : public WindowPathTest {};
INSTANTIATE_TEST_SUITE_P(Paths, WindowSurface, testing::ValuesIn(allPaths), pathTestName);

TEST_P(WindowSurface, ShowsThePixelsOfRenderThroughResizesAndSwitches) {
    Rig rig;
    const auto surface = makeSurface(GetParam(), rig.link.compute);
    const auto readback = makeReadbackSurface(rig.link.compute);
    for (const char* size : {"320x200", "1x1", "333x217", "2x301", "640x361"}) {
        const Scene scene = sceneWith({{"resolution", size}, {"center", "0.2+0.1i"}});
        const std::string expected = drawToMemory(rig.renderer, {scene});
        Canvas canvas(Canvas::Kind::Picture, scene.size);
        for (const Surface* current : {surface.get(), readback.get(), surface.get()}) {
            current->attach(canvas);
            rig.shown(*current, canvas,
                      sceneWith({{"resolution", size}, {"seed", "1"}, {"samples", "1"}}));
            EXPECT_EQ(largestDifference(rig.shown(*current, canvas, scene), expected), 0) << size;
        }
    }
}

TEST_P(WindowSurface, CountsTheBytesThatCrossTheHostAndSurvivesAnException) {
    Rig rig;
    const auto surface = makeSurface(GetParam(), rig.link.compute);
    Canvas canvas(Canvas::Kind::Picture, {100, 50});
    surface->attach(canvas);
    const std::array canvases{&canvas};
    EXPECT_THROW(surface->paint(canvases, [] { throw std::range_error(""); }), std::range_error);
    EXPECT_EQ(surface->paint(canvases, [] {}),
              GetParam() == Path::ZeroCopy ? 0U : 2U * 100 * 50 * 4);
}

/// The strict layer must itself be able to fail.
class WindowStrictLayerDeathTest : public WindowLayerTest {
protected:
    using Misuse = void (*)(Rig&, Canvas&, const std::vector<cl::Memory>*);

    static void expectCaught(const char* message, Misuse misuse) {
        GTEST_FLAG_SET(death_test_style, "threadsafe");
        const auto attempt = [&] {
            Rig rig;
            Canvas canvas(Canvas::Kind::Picture, {16, 16});
            makeSharedSurface(rig.link.compute)->attach(canvas);
            const std::vector objects{canvas.twin().memory};
            misuse(rig, canvas, &objects);
        };
        EXPECT_DEATH(attempt(), message);
    }
};

TEST_F(WindowStrictLayerDeathTest, CatchesAWriteWithoutAcquire) {
    expectCaught("without acquire", [](Rig& rig, Canvas& canvas, const auto*) {
        rig.renderer.draw({sceneWith({{"resolution", "16x16"}})}, canvas.image());
    });
}

TEST_F(WindowStrictLayerDeathTest, CatchesAMissingRelease) {
    expectCaught("before the release", [](Rig& rig, Canvas& canvas, const auto* objects) {
        rig.link.compute.queue().enqueueAcquireGLObjects(objects);
        rig.quad.draw(canvas);
    });
}

TEST_F(WindowStrictLayerDeathTest, CatchesAMissingGlFinish) {
    expectCaught("without glFinish", [](Rig& rig, Canvas& canvas, const auto* objects) {
        rig.quad.draw(canvas);
        glFlush();
        rig.link.compute.queue().enqueueAcquireGLObjects(objects);
    });
}

TEST_F(WindowStrictLayerDeathTest, CatchesAMissingClFinish) {
    expectCaught("without clFinish", [](Rig& rig, Canvas& canvas, const auto* objects) {
        rig.link.compute.queue().enqueueAcquireGLObjects(objects);
        rig.link.compute.queue().enqueueReleaseGLObjects(objects);
        rig.quad.draw(canvas);
    });
}

TEST_F(WindowStrictLayerDeathTest, CatchesAResizeWhileShared) {
    expectCaught("resized while shared", [](Rig&, Canvas& canvas, const auto*) {
        canvas.bind();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 8, 8, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    });
}

}  // namespace
}  // namespace juliascope
