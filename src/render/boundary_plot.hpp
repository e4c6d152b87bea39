#pragma once

#include <vector>

#include "render/sampling/prefix_sum.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// How the plot's points are drawn: as squares, in black or white.
struct BoundaryDots {
    int side = 1;
    std::uint8_t level = 255;

    /// They grow with the picture, and stand out from the palette's first colour.
    static BoundaryDots of(const Scene& scene);
};

/// Finds points of the set itself, which escape times miss where it is thin.
class BoundaryPlot {
public:
    static constexpr int maxPoints = 1 << 21;

    explicit BoundaryPlot(ProgramLibrary& programs);

    [[nodiscard]] static bool isWanted(const Scene& scene);
    bool prepare(Seconds patience);
    /// Writes the top left pixel of each dot into `points`, which has room for `maxPoints` pairs of
    /// floats. Returns how many there are.
    int plot(const Scene& scene, const cl::Buffer& points);
    /// The same, for the host.
    std::vector<cl_float2> plot(const Scene& scene);

private:
    ProgramLibrary& programs_;
    PrefixSum sum_;
    ScratchBuffer roots_;
    ScratchBuffer places_;
};

}  // namespace juliascope
