#include "viewer/panels/texts.hpp"

#include <algorithm>

#include <fmt/format.h>
#include "base/text.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/theme.hpp"

namespace juliascope {
namespace {

bool continuesLetter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U;
}

/// The bytes of the whole letters that fit in `width`, and of at least one.
std::size_t bytesThatFit(std::string_view line, float width) {
    const char* end = line.data();
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), width, 0, line.data(),
                                    line.data() + line.size(), &end);
    auto bytes = std::max<std::size_t>(end - line.data(), 1);
    while (bytes < line.size() && continuesLetter(line[bytes])) {
        ++bytes;
    }
    return bytes;
}

/// ImGui's own wrapping also breaks after a point or a comma.
std::string wrappedAtSpaces(std::string_view words, float width) {
    std::string lines;
    for (std::string_view line : split(words, '\n')) {
        for (std::size_t fits = 0;
             !line.empty() && (fits = bytesThatFit(line, width)) < line.size();) {
            const std::size_t space = line.rfind(' ', fits);
            const bool atSpace = space != std::string_view::npos && space > 0;
            lines.append(line.substr(0, atSpace ? space : fits)) += '\n';
            line.remove_prefix(atSpace ? space + 1 : fits);
        }
        lines.append(line) += '\n';
    }
    return lines;
}

/// Beside the window that is being drawn, or else above or below it, so that it covers none of its
/// controls. If there is room for none of those, it stays at the cursor.
void placeTooltip(float width) {
    const ImVec2 least = ImGui::GetWindowPos();
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const ImVec2 item = ImGui::GetItemRectMin();
    const float right = least.x + ImGui::GetWindowWidth() + margin();
    if (right + width <= screen.x) {
        ImGui::SetNextWindowPos({right, item.y}, 0, {0, item.y / screen.y});
    } else if (least.y > em(8)) {
        ImGui::SetNextWindowPos({item.x, least.y - margin()}, 0, {item.x / screen.x, 1});
    } else if (const float below = least.y + ImGui::GetWindowHeight() + margin();
               below + em(8) < screen.y) {
        ImGui::SetNextWindowPos({item.x, below}, 0, {item.x / screen.x, 0});
    }
}

void drawText(std::string_view lines, ImVec4 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(lines.empty() ? "" : lines.data(),
                           lines.empty() ? nullptr : lines.data() + lines.size());
    ImGui::PopStyleColor();
}

}  // namespace

void text(std::string_view line) {
    text(line, plainColor());
}

void text(std::string_view line, ImVec4 color) {
    drawText(line, color);
    Gui::noteText(line);
}

void textAtRight(std::string_view line, ImVec4 color) {
    ImGui::SameLine();
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - widthOf(line), 0.0F));
    text(line, color);
}

void paragraph(std::string_view words, ImVec4 color, float width) {
    drawText(wrappedAtSpaces(words, width > 0 ? width : ImGui::GetContentRegionAvail().x), color);
    Gui::noteText(words);
}

void dimText(std::string_view words) {
    paragraph(words, dimColor());
}

void problemText(std::string_view words) {
    paragraph(words, problemColor());
}

void tooltip(std::string_view words) {
    // After a click it would cover what the click has opened, so it waits for the pointer to move.
    const ImGuiIO& io = ImGui::GetIO();
    const bool restsAfterClick =
        io.MouseClickedPos[0].x == io.MousePos.x && io.MouseClickedPos[0].y == io.MousePos.y;
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive() &&
        !restsAfterClick) {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
        placeTooltip(em(24));
        ImGui::BeginTooltip();
        paragraph(words, plainColor(), em(22));
        ImGui::EndTooltip();
        ImGui::PopStyleVar();
    }
}

ImVec4 plainColor() {
    return ImGui::GetStyleColorVec4(ImGuiCol_Text);
}

ImVec4 dimColor() {
    return ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled);
}

float widthOf(std::string_view line) {
    return line.empty() ? 0 : ImGui::CalcTextSize(line.data(), line.data() + line.size()).x;
}

std::string shortened(std::string_view line, float width) {
    std::string whole = replaced(std::string(line), "\n", " ");
    if (whole.empty() || widthOf(whole) <= width) {
        return whole;
    }
    const std::size_t headBytes = bytesThatFit(whole, (width - em(1)) / 2);
    const std::string head = whole.substr(0, headBytes) + "\u2026";
    std::string_view tail = std::string_view(whole).substr(headBytes);
    while (!tail.empty() &&
           (continuesLetter(tail.front()) || widthOf(head) + widthOf(tail) > width)) {
        tail.remove_prefix(1);
    }
    return head + std::string(tail);
}

std::string roughDuration(Seconds time) {
    const double seconds = time.count();
    if (seconds < 1.5) {
        return "about a second";
    }
    for (const auto& [unit, length] :
         {std::pair{"days", 86'400}, {"hours", 3600}, {"minutes", 60}}) {
        if (seconds >= 1.5 * length) {
            return fmt::format("about {:.0f} {}", seconds / length, unit);
        }
    }
    return fmt::format("about {:.0f} seconds", seconds);
}

}  // namespace juliascope
