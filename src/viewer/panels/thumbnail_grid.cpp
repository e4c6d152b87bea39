#include "viewer/panels/thumbnail_grid.hpp"

#include <algorithm>
#include <cmath>

#include "viewer/painters/thumbnail_painter.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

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
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImGui::BeginGroup();
    ImGui::PushID(tiles_++);
    const bool clicked = ImGui::Button("##tile", {width_, height});
    ImGui::PopID();
    Gui::nameItem(name);
    if (thumbnail && ImGui::IsItemVisible()) {
        Gui::fillItem(thumbnail);
    }
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    const bool lit = chosen || ImGui::IsItemHovered();
    if (lit) {
        shapes.AddRect(corner, ImGui::GetItemRectMax(),
                       ImGui::GetColorU32(chosen ? accentColor() : plainColor()), 0, 0, em(0.12F));
    }
    shapes.AddText({corner.x, std::floor(corner.y + height + em(0.2F))},
                   ImGui::GetColorU32(lit ? plainColor() : dimColor()),
                   shortened(name, width_).c_str());
    ImGui::Dummy({width_, std::floor(em(0.9F))});
    ImGui::EndGroup();
    return clicked;
}

}  // namespace juliascope
