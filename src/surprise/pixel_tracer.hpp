#pragma once

#include <memory>

#include "base/progress.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// What became of the orbit of one spot of a view.
struct PixelFate {
    int steps = 0;
    bool hasEnded = false;  ///< It escaped, or came to rest in a basin that has a colour.
    double distance = 1;    ///< From the Julia set, in spots.
};

/// A spot whose orbit comes to the critical point after some steps. The pattern about it is a small
/// copy of that about the critical point.
struct Precritical {
    Complex spot;
    int steps = 0;
};

/// Follows the orbits of a Julia view on the host. Its answers are rough, but they need no device
/// and are the same on all of them.
class PixelTracer {
public:
    /// Null for a scene that it cannot follow: a `.cl` file, the parameter plane, or a view that is
    /// too deep for doubles. A large `mostSteps` only makes it slow.
    static std::unique_ptr<PixelTracer> of(const Scene& scene, int mostSteps,
                                           const ProgressReport& report);

    virtual ~PixelTracer() = default;

    virtual PixelFate at(Complex spot) = 0;
    /// The one of the fewest steps within `reach` spots. Only a formula that `canDouble` has any.
    virtual std::optional<Precritical> precriticalNear(Complex spot, double reach) = 0;
};

/// Whether its Julia sets have twins that a PixelTracer can follow.
bool canDouble(const Scene& scene);

}  // namespace juliascope
