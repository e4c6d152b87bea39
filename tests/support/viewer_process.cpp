#include "support/viewer_process.hpp"

#include <thread>

#include "base/text.hpp"
#include "formats/open.hpp"

namespace juliascope {

ViewerProcess::ViewerProcess(const Words& flags, const Words& environment)
    : process_(juliascopeCommand(
          Words{"--resolution=800x600", "--save-scene", folder_ / "scene.toml"} + flags,
          Words{"-C", folder_.path(), "XDG_DATA_HOME=" + folder_ / "data",
                "STRICT_LAYER_LOG=" + folder_.with("launches", "")} +
              environment)) {
    eventually([&] {
        window_ = trimmed(
            run({"xdotool", "search", "--onlyvisible", "--pid", std::to_string(process_.id())})
                .output);
        return !window_.empty() || process_.ended({});
    });
    if (window_.empty()) {
        throw std::runtime_error("no window appeared: " + process_.errors());
    }
    send("windowfocus --sync WINDOW mousemove 1 1");
}

void ViewerProcess::send(std::string_view commands) const {
    // GLFW takes a key that comes again within 20 ms for a repeat.
    std::string line = replaced(' ' + std::string(commands), " key ", " key --delay 60 ");
    line = replaced(replaced(line, "mousemove ", "mousemove --window WINDOW "), "WINDOW", window_);
    Words command{"xdotool"};
    for (const std::string_view word : split(trimmed(line), ' ')) {
        command.emplace_back(word);
    }
    const Finished result = run(command);
    EXPECT_EQ(result.status, 0) << result.errors << process_.errors();
}

Scene ViewerProcess::quit() {
    send("key ctrl+q");
    const Finished result = wait();
    EXPECT_EQ(result.status, 0) << result.errors;
    return openFile(folder_ / "scene.toml").scene;
}

Finished ViewerProcess::wait() {
    const int status = process_.wait();
    return {status, process_.output(), process_.errors()};
}

void ViewerProcess::waitUntilStill() const {
    EXPECT_TRUE(eventually([&] {
        const std::string before = launches();
        std::this_thread::sleep_for(Seconds(0.7));
        return before.find("average_samples") != std::string::npos && launches() == before;
    }));
}

std::string ViewerProcess::launches() const {
    return readFile(folder_ / "launches");
}

void WindowTest::SetUp() {
    if (std::getenv("DISPLAY") == nullptr) {
        GTEST_SKIP() << "there is no X display";
    }
}

void WindowLayerTest::SetUp() {
    WindowTest::SetUp();
    if (!IsSkipped() && std::getenv("OPENCL_LAYERS") == nullptr) {
        GTEST_SKIP() << "OPENCL_LAYERS does not name the strict layer";
    }
}

void WindowPathTest::SetUp() {
    WindowTest::SetUp();
    // Under the layer zero-copy must work, so there it is never skipped.
    if (!IsSkipped() && GetParam() == Path::ZeroCopy && std::getenv("OPENCL_LAYERS") == nullptr) {
        static const std::string devices = runJuliascope({"devices"}).output;
        if (devices.find("zero-copy: yes") == std::string::npos) {
            GTEST_SKIP() << "no device shares with OpenGL:\n" << devices;
        }
    }
}

Words WindowPathTest::pathFlag() {
    return {"--path", std::string(nameOf(GetParam()))};
}

Picture rendered(const std::string& sceneFile, const Words& flags) {
    const TemporaryFolder folder;
    const Finished result =
        runJuliascope(Words{"render", sceneFile, "-o", folder / "out.png"} + flags);
    EXPECT_EQ(result.status, 0) << result.errors;
    return readPng(folder / "out.png");
}

}  // namespace juliascope
