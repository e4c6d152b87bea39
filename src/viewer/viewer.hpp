#pragma once

#include <optional>
#include <string>

#include "platform/shutdown_guard.hpp"
#include "viewer/active_device.hpp"
#include "viewer/jobs/file_jobs.hpp"
#include "viewer/jobs/restart_point.hpp"
#include "viewer/panels/gui.hpp"

namespace juliascope {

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
    void showWindow();
    bool takeInput();
    void handleEvents();
    bool runFileJobs();
    void remember();
    void inspect();
    void advanceState(double seconds);
    void syncWindow();
    void drawFrame(bool whole);
    void drawStage(bool whole);
    void drawOverlays();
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
    // After the window: OpenCL's objects go before OpenGL's context.
    ActiveDevice device_{state_, options_};

    int framesOwed_ = 1;
    std::int64_t drawnRevision_ = -1;  // Of the document.
    std::vector<std::string> texts_;   // Of the latest frame.
    bool wasFinished_ = false;         ///< The stage, as the latest frame shows it.
    Stopwatch sinceDrawing_;
    std::int64_t framesDrawn_ = 0;
    int wholeFrames_ = 0;
    Stopwatch sinceStart_;
    Stopwatch sinceFrame_;
    Stopwatch sinceSwap_;
    Stopwatch sinceWholeFrame_;
    double wholeFrameSeconds_ = 0;
};

}  // namespace juliascope
