#pragma once

#include <imgui.h>

#include <string_view>

#include "viewer/painters/stage_report.hpp"

namespace juliascope {

/// A picture that an inspection lists by its name. True if it was clicked.
bool pictureButton(std::string_view name, const StageReport::Drawing& picture, ImVec2 size,
                   bool chosen);
/// The same, with its name below.
bool thumbnailButton(std::string_view name, const StageReport::Drawing& thumbnail, ImVec2 size,
                     bool chosen);

/// Lays out named thumbnails in rows that fill the width of the window that is being drawn.
class ThumbnailGrid {
public:
    /// Each is at least `leastWidth` wide, if the window is.
    explicit ThumbnailGrid(float leastWidth);

    /// True if it was clicked. It is then the latest item, for a tooltip or a menu. An inspection
    /// lists it by its name.
    bool tile(std::string_view name, const StageReport::Drawing& thumbnail, bool chosen = false);
    /// The next tile starts a row.
    void breakRow() { column_ = 0; }
    /// The same, after so many tiles that are out of view.
    void startAt(int tile) {
        tiles_ = tile;
        breakRow();
    }
    [[nodiscard]] int columns() const { return columns_; }

private:
    int columns_;
    float width_;
    int column_ = 0;
    int tiles_ = 0;
};

}  // namespace juliascope
