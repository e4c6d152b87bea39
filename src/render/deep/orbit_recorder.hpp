#pragma once

#include "render/deep/reference_orbit.hpp"

namespace juliascope {

/// Takes an orbit step by step, and decides which steps get entries of their own.
///
/// Most steps of a long orbit are linear for every pixel that can come to them, and those merge
/// into leaps at no cost. If the rest would fill the memory, they merge too. A pixel that is too
/// far off for such a leap must *walk* through it, and iterate the reference for itself.
class OrbitRecorder {
public:
    struct Step {
        ReferenceOrbit::Entry entry;  ///< Its count is filled in.
        Derivatives derivatives;
        /// Within these it is linear: for the point's offset, the seed's, and the pixel's.
        double log2Radius = 0;
        double log2SeedRadius = 0;
        double log2PixelRadius = 0;
        bool isAlwaysLinear = false;
        bool needsEntry = false;  ///< As the last does.
    };

    /// `image` is that of a pixel's offset at the first point, which has this `count`.
    OrbitRecorder(const Recipe& recipe, int mostEntries, int count, const Linear& image = {});

    /// Whether the step has got an entry.
    bool add(const Step& step);

    // These four are about the point that comes next.
    [[nodiscard]] int count() const { return count_; }
    [[nodiscard]] const Tangent& image() const { return way_.image; }
    [[nodiscard]] double log2Slope() const { return way_.log2Slope; }
    /// It must be the last.
    [[nodiscard]] bool isFull() const { return std::ssize(orbit_.entries) + 1 >= mostEntries_; }

    ReferenceOrbit finish();

private:
    enum class Merging { None, Free, Forced };

    [[nodiscard]] Merging mergingOf(const Step& step) const;
    [[nodiscard]] bool leapTakes(const Step& step, Merging merging) const;
    void addEntry(const Step& step);
    void noteShortcut();
    void endLeap();

    const Recipe& recipe_;
    int mostEntries_;
    int count_;
    ReferenceOrbit orbit_;
    BlaTree blas_;
    ReferenceOrbit::Shortcut way_;

    Merging leap_ = Merging::None;
    std::optional<BlaTree::Run> rest_;  // Of the leap, after its first step.
    double log2Drift_ = noRadius;       // Of a walk's reference from the true one.
};

}  // namespace juliascope
