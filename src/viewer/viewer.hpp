#pragma once

#include <optional>
#include <string>

#include "display/link.hpp"
#include "platform/shutdown_guard.hpp"
#include "viewer/jobs/file_jobs.hpp"
#include "viewer/jobs/restart_point.hpp"
#include "viewer/painters/stage.hpp"
#include "viewer/panels/gui.hpp"

namespace juliascope {

struct ViewerOptions {
    std::string device;
    std::vector<fs::path> formulaFiles;
    std::optional<Film> film;
    fs::path openedFile;       ///< Which the scene came from, if any.
    std::optional<Path> path;  ///< Empty: zero-copy where it works, and otherwise readback.
    bool fitToScreen = true;   ///< The scene's size is a suggestion, not the user's order.
    bool fullscreen = false;
    bool vsync = true;
    bool overlays = true;
    bool animate = false;
    bool follow = true;
    bool dive = false;
    int frames = 0;            ///< If not 0, draw this many whole frames and stop.
    fs::path workspaceFolder;  ///< Empty: the viewer remembers nothing.
    std::optional<Workspace> resumed;
    bool offerToResume = false;
    /// What a formula file did to the process that this one replaces.
    std::string formulaFault;
    /// It did that with this very scene, so it is not tried again until it, or the seed, changes.
    bool sceneIsAtFault = false;
    fs::path inspectionFile;
    std::function<void(std::string_view)> warn;
};

/// The window and its frame loop.
class Viewer {
public:
    Viewer(const Scene& scene, ViewerOptions options);

    /// Until the window is closed, an interrupt comes, or the wanted frames are drawn.
    void run(const ShutdownGuard& guard);

    /// Completes the picture and returns the window as OpenGL drew it, in RGB rows.
    std::string screenshot(const ShutdownGuard& guard);

    /// The window goes at once, even if a compiler must still be waited for.
    void hide() { window_.hide(); }

    /// Whether the user has asked to quit, for when the frame loop is stuck and cannot look.
    bool quitIsWaiting();

    /// These three are for any thread. The scene is that of the latest frame.
    [[nodiscard]] WorkspaceHistory& workspaces() { return workspaces_; }
    [[nodiscard]] Scene latestScene() const;
    [[nodiscard]] const RestartPoint& restartPoint() const { return restartPoint_; }

    [[nodiscard]] const ViewerState& state() const { return state_; }
    [[nodiscard]] int wholeFrames() const { return wholeFrames_; }
    [[nodiscard]] double framesPerSecond() const;

private:
    void restoreOptions();
    void restoreAfterFault();
    void showWindow();
    void useDevice(const std::vector<Device>& candidates);
    void useLink(const Link& link);
    bool takeInput();
    void handleEvents();
    bool runFileJobs();
    void remember();
    void inspect();
    void advanceState(double seconds);
    void syncWindow();
    void switchDevice();
    void drawFrame(bool whole);
    void drawStage(bool whole);
    void drawOverlays();
    void recoverFrom(const cl::Error& error, Path path, bool giveUpSharing);
    void requireWantedPath() const;
    [[nodiscard]] bool inMotion() const;
    /// Whether the window will change by itself,
    [[nodiscard]] bool busy();
    /// and whether it should be drawn now.
    [[nodiscard]] bool needsFrame();

    ViewerOptions options_;
    Window window_;
    std::atomic<bool> woken_ = false;  // By background work, since the state last looked at that.
    ThreadPool::Listener listener_{[this] {
        woken_ = true;
        Window::wake();
    }};
    Gui gui_{window_};
    ViewerState state_;
    Input input_{state_};
    WorkspaceHistory workspaces_{options_.workspaceFolder};
    FileJobs fileJobs_{state_, window_, workspaces_};
    std::deque<Event> events_;
    std::optional<InspectionLog> inspection_;
    mutable std::mutex latestMutex_;
    Scene latestScene_;
    RestartPoint restartPoint_;
    std::vector<Device> devices_;
    Device fastestAllowed_;       ///< Of those that `--device` names.
    std::optional<Stage> stage_;  // After the window: OpenCL's objects go before OpenGL's context.

    int framesOwed_ = 1;
    std::int64_t drawnRevision_ = -1;  // Of the document.
    std::vector<std::string> texts_;   // Of the latest frame.
    bool wasFinished_ = false;         ///< The stage, as the latest frame shows it.
    Stopwatch sinceDrawing_;
    std::int64_t framesDrawn_ = 0;
    int wholeFrames_ = 0;
    /// A device that fails again sooner than this after a rebuild is given up.
    static constexpr int framesToTrustDevice = 300;
    int framesSinceRebuild_ = framesToTrustDevice;
    Stopwatch sinceStart_;
    Stopwatch sinceFrame_;
    Stopwatch sinceSwap_;
    Stopwatch sinceWholeFrame_;
    double wholeFrameSeconds_ = 0;
};

}  // namespace juliascope
