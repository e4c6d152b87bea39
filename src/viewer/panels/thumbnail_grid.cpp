#include "viewer/panels/thumbnail_grid.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/painters/thumbnail_painter.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

bool pictureButton(std::string_view name, const StageReport::Drawing& picture, ImVec2 size,
                   bool chosen) {
    const bool clicked = ImGui::Button("##tile", size);
    Gui::nameItem(name);
    if (picture && ImGui::IsItemVisible()) {
        Gui::fillItem(picture);
    }
    if (chosen || ImGui::IsItemHovered()) {
        ImGui::GetWindowDrawList()->AddRect(
            ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
            ImGui::GetColorU32(chosen ? accentColor() : plainColor()), 0, 0, em(0.12F));
    }
    return clicked;
}

bool thumbnailButton(std::string_view name, const StageReport::Drawing& thumbnail, ImVec2 size,
                     bool chosen) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::BeginGroup();
    const bool clicked = pictureButton(name, thumbnail, size, chosen);
    const bool lit = chosen || ImGui::IsItemHovered();
    ImGui::GetWindowDrawList()->AddText({corner.x, std::floor(corner.y + size.y + em(0.2F))},
                                        ImGui::GetColorU32(lit ? plainColor() : dimColor()),
                                        shortened(name, size.x).c_str());
    ImGui::Dummy({size.x, std::floor(em(0.9F))});
    ImGui::EndGroup();
    return clicked;
}

ThumbnailGrid::ThumbnailGrid(float leastWidth)
    : columns_(std::max(static_cast<int>(ImGui::GetContentRegionAvail().x / leastWidth), 1)),
      width_(std::max(sharedWidth(columns_), 1.0F)) {}

bool ThumbnailGrid::tile(std::string_view name, const StageReport::Drawing& thumbnail,
                         bool chosen) {
    if (column_++ % columns_ != 0) {
        ImGui::SameLine();
    }
    const float height =
        std::ceil(width_ * ThumbnailPainter::size.height / ThumbnailPainter::size.width);
    ImGui::PushID(tiles_++);
    const bool clicked = thumbnailButton(name, thumbnail, {width_, height}, chosen);
    ImGui::PopID();
    return clicked;
}

}  // namespace juliascope
