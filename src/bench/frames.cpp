#include "bench/frames.hpp"

#include "bench/timing.hpp"
#include "bench/whole_picture.hpp"
#include "display/quad.hpp"
#include "display/surface.hpp"
#include "numbers/big.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

class OffscreenFrames {
public:
    OffscreenFrames(ProgramLibrary& programs, Path path, Size size)
        : picture_(programs),
          surface_(makeSurface(path, programs.compute())),
          canvas_(Canvas::Kind::Picture, size),
          target_(size) {
        surface_->attach(canvas_);
    }

    double draw(const Request& request) {
        const Stopwatch watch;
        surface_->paint(std::array{&canvas_},
                        [&] { picture_.enqueue(request, canvas_.alias().target); });
        present();
        return watch.seconds();
    }

    double drawPlainly(const Request& request, std::vector<std::byte>& pixels) {
        const Stopwatch watch;
        const auto [width, height] = canvas_.size();
        pixels.resize(canvas_.capacity());
        picture_.enqueue(request, canvas_.alias().target);
        picture_.compute().read(canvas_.alias().target, canvas_.size(), pixels.data());
        canvas_.bind();
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                        pixels.data());
        present();
        return watch.seconds();
    }

private:
    void present() {
        quad_.draw(canvas_);
        glFinish();
    }

    WholePicture picture_;
    std::unique_ptr<Surface> surface_;
    Canvas canvas_;
    OffscreenTarget target_;
    Quad quad_;
};

void moveOneFrame(Request& request, Movement movement) {
    Scene& scene = request.scene;
    if (movement == Movement::Zoom) {
        // About a point off the middle, as a wheel would, and three doublings a second at 120 FPS.
        scene.view = scene.view.zoomed({0.1, 0.05}, 0.025);
    } else {
        const Followed moved =
            Followed{scene.seed, scene.view, request.track, scene.family()}.withSeed(
                shifted(scene.seed, FloatExp(Complex{1e-5, 1e-5}), 9));
        scene.seed = moved.seed;
        scene.view = moved.view;
        request.track = moved.track;
    }
}

}  // namespace

double frameMilliseconds(ProgramLibrary& programs, Path path, const Scene& scene) {
    OffscreenFrames frames(programs, path, scene.size);
    const Request request{scene};
    return medianMilliseconds([&] { return frames.draw(request); });
}

double quadMilliseconds(Size size) {
    const Canvas canvas(Canvas::Kind::Picture, size);
    const OffscreenTarget target(size);
    const Quad quad;
    return medianMilliseconds([&] {
        const Stopwatch watch;
        quad.draw(canvas);
        glFinish();
        return watch.seconds();
    });
}

double plainReadbackMilliseconds(ProgramLibrary& programs, const Scene& scene) {
    OffscreenFrames frames(programs, Path::Readback, scene.size);
    const Request request{scene};
    std::vector<std::byte> pixels;
    return medianMilliseconds([&] { return frames.drawPlainly(request, pixels); });
}

double movingFrameMilliseconds(ProgramLibrary& programs, Path path, Scene scene,
                               Movement movement) {
    constexpr int mostFrames = 400;
    OffscreenFrames frames(programs, path, scene.size);
    if (movement == Movement::Zoom) {
        // The run ends at the scene's own view, and so has the set in sight throughout.
        scene.view = scene.view.zoomed({0.1, 0.05}, -0.025 * mostFrames);
    }
    // The first frame takes the view's orbit from its digits.
    Request request{.scene = scene, .reuseOrbits = true};
    moveOneFrame(request, movement);
    frames.draw(request);
    const Stopwatch total;
    int count = 0;
    for (; count < mostFrames && (count < 3 || total.seconds() < 4); ++count) {
        moveOneFrame(request, movement);
        frames.draw(request);
    }
    return 1000 * total.seconds() / count;
}

std::optional<double> computeShaderMilliseconds(const Scene& scene) {
    if (GLAD_GL_VERSION_4_3 == 0) {
        return std::nullopt;
    }
    const auto table = paletteTable(scene.style.bottom().palette, linearToSrgb);
    const GlObject palette(glGenBuffers, glDeleteBuffers);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, *palette);
    glBufferData(GL_SHADER_STORAGE_BUFFER, static_cast<GLsizeiptr>(table.size() * sizeof table[0]),
                 table.data(), GL_STATIC_DRAW);
    const Canvas canvas(Canvas::Kind::Picture, scene.size);
    glBindImageTexture(0, canvas.name(), 0, GL_FALSE, 0, GL_WRITE_ONLY, GL_RGBA8);

    const Shader shader{"textbook.comp"};
    shader.use();
    const std::complex<float> seed(scene.seed.value());
    const std::complex<float> center(scene.view.center.value());
    glUniform2f(shader.uniform("seed"), seed.real(), seed.imag());
    glUniform2f(shader.uniform("center"), center.real(), center.imag());
    glUniform1f(shader.uniform("span"), static_cast<float>(scene.view.span.value()));
    glUniform1i(shader.uniform("limit"), scene.iterations.value());
    return medianMilliseconds([&] {
        const Stopwatch watch;
        glDispatchCompute(divideUp(scene.size.width, 8), divideUp(scene.size.height, 16), 1);
        glFinish();
        return watch.seconds();
    });
}

}  // namespace juliascope
