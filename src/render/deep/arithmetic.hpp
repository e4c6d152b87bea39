#pragma once

#include "compute/compute.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// Whether the view is too small for plain floats, whatever the seed.
bool isDeepView(const Scene& scene);

/// Whether plain numbers would get the scene wrong, and reference orbits get it right. `precision`
/// is for a formula that is no power. A power needs them for its span or for its seed, and at
/// every span in the parameter plane.
bool isDeep(const Scene& scene, Precision precision = Precision::Float);

/// How finely a frame's pixels divide its view. Frames of about the same height have the same
/// fineness, and so share their reference orbits.
struct Fineness {
    /// 1 for a screen of up to 4K. A taller frame has up to this many times 1080 rows, in a power
    /// of two.
    double times = 1;
    /// The view is drawn so far out of shape that one float cannot say where a pixel is.
    bool needsFloatFloatStart = false;

    static Fineness of(const Scene& scene);

    /// The gain at which rounding moves a point by a small part of a pixel, in a view of span 1.
    [[nodiscard]] double bearableGain() const { return 2000 / times; }

    bool operator==(const Fineness&) const = default;
};

/// How the deep kernel treats a seed.
struct DeepArithmetic {
    Power power;
    Fineness fineness;
    bool floatFloat = false;  ///< Offsets are in float-float.
    double gain =
        1;  ///< As in dynamics/sensitivity.hpp, but less for the finer rounding of float-float.

    /// `wholeGain` is that of the whole orbit of 0, which shows the gates at every scale.
    static DeepArithmetic choose(Power power, Complex seed, double wholeGain, Fineness fineness);
    /// For the seeds around this one. Their orbits differ by more than rounding does, so one float
    /// is enough, but near a slow seed they must keep their reference.
    static DeepArithmetic chooseAround(Power power, Complex seed, double wholeGain,
                                       Fineness fineness);

    /// Whether an undistorted view with this place and span needs no reference.
    [[nodiscard]] bool bears(Complex seed, const View& view) const;
    /// The span that any view must have grown to before its points go on without a reference.
    /// Infinite if they never may.
    [[nodiscard]] double grownSpan(double rows) const;
};

/// How that kernel is built and what it costs.
struct DeepKernel {
    int lanes = 1;
    int packs = 1;

    /// `vectors` says that the device wants explicit ones.
    static DeepKernel choose(const Scene& scene, bool vectors);
    /// The time of a step, in those of the device's tuned kernel.
    static double stepCost(int lanes, bool onCpu);
};

/// Up to this exponent an offset is kept as a floatexp, in a view of that radius.
int tinyExponent(Power power, int log2Radius);

}  // namespace juliascope
