#pragma once

#include "display/path.hpp"
#include "support/support.hpp"
#include "viewer/panels/inspection.hpp"

namespace juliascope {

/// Whether any text in the window has `words` in it.
bool says(const Inspection& seen, std::string_view words);

/// The scene that the picture's part of the window should show, by the rule in the guide.
Scene pictureIn(const Inspection& seen);
/// The side of one of its pixels, in the plane.
double pixelSideIn(const Inspection& seen);
/// RGB rows.
std::string pixelsIn(const Picture& screen, const Rect& area);
/// The pixels of a scene that shows more than `framed` does, in the colours of that.
std::string drawnAsShown(const Scene& shown, const Scene& framed);

/// The real viewer in a real window, driven by xdotool.
class ViewerProcess {
public:
    /// The window is 800x600, unless `flags` gives another size or has --resume or a file in front.
    /// `launcher` is a command that the viewer's is added to.
    explicit ViewerProcess(const Words& flags, const Words& environment = {},
                           const Words& launcher = {});

    /// xdotool commands, parted by spaces. `mousemove` is relative to the window, and WINDOW stands
    /// for its number.
    void send(std::string_view commands) const;

    /// These wait for the control of that name to show.
    [[nodiscard]] Rect control(const std::string& name) const;
    void click(const std::string& name) const;
    /// Replaces the text of a field, and leaves the field active.
    void type(const std::string& field, const std::string& text) const;

    void resize(Size size) const;
    void paste(const std::string& text) const;
    void drop(const fs::path& file) const;

    /// The window's latest frame, once `condition` holds for it. Throws after a time that only a
    /// hang would take.
    Inspection waitFor(const std::function<bool(const Inspection&)>& condition) const;
    Inspection waitForText(std::string_view words) const;
    /// Nothing is left to draw.
    Inspection waitUntilStill() const;

    /// What is on the screen.
    [[nodiscard]] Picture pixels() const;
    [[nodiscard]] Rect area() const;
    /// Finds the window again, for when the program has made a new one.
    void findWindow();

    /// Quits by the keyboard, expects success, and returns the scene that it saved.
    Scene quit();

    /// Waits for it to end by itself.
    Finished wait();

    /// A line of JSON for each frame so far.
    [[nodiscard]] std::string frames() const { return readFile(own_ / "seen"); }
    /// A line for each kernel launch, if the strict layer is in use.
    [[nodiscard]] std::string launches() const;

    /// Holds its data folder, and the saved scene as scene.toml.
    [[nodiscard]] const TemporaryFolder& folder() const { return folder_; }
    [[nodiscard]] const Process& process() const { return process_; }
    [[nodiscard]] Process& process() { return process_; }

private:
    [[nodiscard]] std::string latestFrame() const;

    TemporaryFolder folder_;
    TemporaryFolder own_;  // For the logs, and the state unless the test gives a folder for that.
    Process process_;
    std::string window_;
};

/// Skips a test without a display.
class WindowTest : public testing::Test {
protected:
    void SetUp() override;
};

/// Skips it too without a window manager, on a display that it may change.
class WindowDesktopTest : public WindowTest {
protected:
    void SetUp() override;
};

/// Skips it without the strict layer too.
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
