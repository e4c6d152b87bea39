#pragma once

#include <vector>

#include "render/live/plate.hpp"

namespace juliascope {

/// Where a plate lies in the window.
struct Placement {
    Complex scale{
        1};  ///< From a spot of the window to one of the plate's own view: scale * spot + shift.
    Complex shift;
    double blur = 1;  ///< A pixel of the plate, in pixels of the window.

    [[nodiscard]] Complex spotOnPlate(Complex spot) const { return scale * spot + shift; }
};

/// The plates that a window has, and which of them make the sharpest picture of its present view.
class PlateStack {
public:
    /// Besides a backdrop.
    static constexpr std::size_t mostPlates = 3;
    /// The rim of a pass under way fades out over this share of the view's height.
    static constexpr double rimWidth = 0.06;

    struct Entry {
        Plate plate;
        Placement placement;
        int probesWon = 0;  ///< How much of the window it is the sharpest for.
    };

    /// One of another set takes the place of all.
    void add(Plate plate);
    void clear() { entries_.clear(); }

    /// Places the plates under the request's view, and drops those that add nothing. If none can
    /// show it, the newest stays as it is until something better comes.
    void arrange(const Request& request);

    /// From the bottom up. The first has samples everywhere.
    [[nodiscard]] std::vector<const Entry*> visible() const;
    [[nodiscard]] const std::vector<Entry>& all() const { return entries_; }

    [[nodiscard]] bool holdsSetOf(const Request& request) const;
    /// The largest pixel in the arranged view; infinite if a part of it has none.
    [[nodiscard]] double blur() const { return blur_; }
    /// Whether the view has moved, and could soon run off all of the plates.
    [[nodiscard]] bool needsBackdrop() const { return needsBackdrop_; }

private:
    void place(const Request& request, Size window);
    void holdContest(const Request& request);
    void dropNeedless();
    [[nodiscard]] const Entry* newestComplete() const;

    std::vector<Entry> entries_;  // The oldest first.
    std::vector<int> ranking_;    // Their passes, the least sharp first.
    double blur_ = 0;
    bool needsBackdrop_ = false;
};

}  // namespace juliascope
