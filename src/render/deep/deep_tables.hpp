#pragma once

#include "compute/scratch_buffer.hpp"
#include "render/deep/reference_cache.hpp"
#include "render/deep/series_approximation.hpp"

namespace juliascope {

/// The offsets in the plane of a step of one pixel.
struct PixelSteps {
    FloatExp right;
    FloatExp up;
};

/// What the kernels of kernels/deep/ read: the reference orbits, and where the view lies beside
/// them.
class DeepTables {
public:
    /// `references` may have begun its work before there was a device. It may be null.
    DeepTables(const Compute& compute, std::shared_ptr<ReferenceCache> references)
        : points_(compute),
          blaEntries_(compute),
          memory_(compute.memory().forReferences()),
          references_(references ? std::move(references) : std::make_shared<ReferenceCache>()) {}

    /// Whether the orbits for `request` are there, after waiting at most `patience`. The functions
    /// below need them. Only this changes the orbits, and a saved point is of no use with others.
    bool prepare(const Request& request, Seconds patience);

    /// Of the work that `prepare` waits for.
    [[nodiscard]] double share() const { return references_->share(); }

    /// The steps that the view takes to grow as large as the whole set.
    [[nodiscard]] int stepsToGrow(const View& view) const;
    /// Orbits near a small copy of the set take this many steps for each one near the whole set.
    [[nodiscard]] int longestPeriod(const View& view) const;
    /// An automatic limit stays within this.
    [[nodiscard]] int highestExactLimit() const;

    /// Why some point may get kernel::UNKNOWN for its count.
    [[nodiscard]] std::string whyUnknown() const;
    /// Whether a power's kernel must be able to walk through leaps.
    [[nodiscard]] bool needsWalking() const;
    [[nodiscard]] int criticalEscape() const { return reference_->criticalEscape; }

    /// Places the points of a frame. Nothing here depends on the limit.
    void load(const Request& request, const PixelSteps& steps, kernel::FrameParams& frame);

    [[nodiscard]] const cl::Buffer& points() const { return *points_; }
    [[nodiscard]] const cl::Buffer& blaEntries() const { return *blaEntries_; }

private:
    /// Where a view lies beside the uploaded reference.
    struct ViewOffsets {
        struct Key {
            View view;  ///< The circumscribed one.
            double cornerDistance = 0;
            double rows = 0;  ///< That its pixels are as fine as, or more.
            Approximation approximation = Approximation::None;

            bool operator==(const Key&) const = default;
        };

        Key key;
        FloatExp offset;      ///< Of the centre.
        double farthest = 0;  ///< The largest offset in the frame, in spans.
        int log2Radius = 0;   ///< The unit of the frame's offsets, which bounds them.
        kernel::SeriesApproximation series{};
        std::pair<kernel::Pair, kernel::Pair> seed;  ///< Of the reference, high and low.
        bool mayGoAlone = false;                     ///< Points may leave the reference,
        bool startsAlone = false;                    ///< and need not wait for that.
    };

    static ViewOffsets place(const Reference& reference, const ViewOffsets::Key& key);
    void upload(const Reference& reference);
    void describePower(const Scene& scene, kernel::FrameParams& frame) const;

    ScratchBuffer points_;
    ScratchBuffer blaEntries_;
    kernel::BlaLayout blaLayout_{};
    std::size_t memory_;
    std::shared_ptr<ReferenceCache> references_;
    const Reference* reference_ = nullptr;
    std::shared_ptr<const ReferenceOrbit> uploaded_;
    std::optional<ViewOffsets> offsets_;
};

}  // namespace juliascope
