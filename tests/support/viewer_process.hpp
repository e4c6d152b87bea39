#pragma once

#include "display/path.hpp"
#include "support/support.hpp"

namespace juliascope {

/// The real viewer in a real window, driven by xdotool.
class ViewerProcess {
public:
    explicit ViewerProcess(const Words& flags, const Words& environment = {});

    /// xdotool commands, parted by spaces. `mousemove` is relative to the window, and WINDOW stands
    /// for its number.
    void send(std::string_view commands) const;

    /// Quits by the keyboard, expects success, and returns the scene that it saved.
    Scene quit();

    /// Waits for it to end by itself.
    Finished wait();

    /// Once the log of the strict layer has not grown for a while.
    void waitUntilStill() const;

    /// A line for each kernel launch, if the strict layer is in use.
    [[nodiscard]] std::string launches() const;

    /// Holds its data folder, and the saved scene as scene.toml.
    [[nodiscard]] const TemporaryFolder& folder() const { return folder_; }
    [[nodiscard]] const Process& process() const { return process_; }

private:
    TemporaryFolder folder_;
    Process process_;
    std::string window_;
};

/// Skips a test without a display.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
};

/// The same, and without the strict layer.
class WindowLayerTest : public WindowTest {
protected:
    void SetUp() override;
};

/// Runs a test on each path, and skips zero-copy where nothing shares.
class WindowPathTest : public WindowTest, public testing::WithParamInterface<Path> {
protected:
    void SetUp() override;

    [[nodiscard]] static Words pathFlag();
};

inline std::string pathTestName(const testing::TestParamInfo<Path>& info) {
    return info.param == Path::ZeroCopy ? "ZeroCopy" : "Readback";
}

/// What `render` draws for a scene file.
Picture rendered(const std::string& sceneFile, const Words& flags = {});

}  // namespace juliascope
