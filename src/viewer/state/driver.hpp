#pragma once

#include <variant>

#include "base/task.hpp"
#include "scene/film.hpp"
#include "travel/dive.hpp"
#include "travel/timeline.hpp"
#include "travel/tour.hpp"
#include "viewer/state/wander.hpp"

namespace juliascope {

struct ByHand {};

/// The seed moves by itself.
struct Tour {
    std::optional<SeedTour> path;
    bool isLocal = false;
    double seconds = 0;
};

/// The parameter plane's view flies to a place that a search has found.
struct Flight {
    View end;
    Approach approach;
    bool isDive = false;
};

/// The scene is a frame of the film, which plays or stands still.
struct Playback {
    bool playing = false;
    bool isDue = false;  ///< The film's time has moved since `next` was started.
    std::optional<Task<std::vector<Exposure>>> next;
    /// In a dissolve, the scene that shows through the document's.
    std::optional<Exposure> fainter;

    /// Whether a scene is still to come.
    [[nodiscard]] bool busy() const { return playing || isDue || next; }
};

/// What drives the scene. To start one is to end the one before.
using Driver = std::variant<ByHand, Tour, Dive, Flight, Playback, Wander>;

}  // namespace juliascope
