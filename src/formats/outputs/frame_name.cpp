#include "formats/outputs/frame_name.hpp"

#include <fmt/format.h>

#include "base/text.hpp"

namespace juliascope {
namespace {

constexpr std::string_view framePrefix = "frame-";

}  // namespace

std::string frameName(int number) {
    return fmt::format("{}{:06}.png", framePrefix, number);
}

std::optional<int> frameNumber(const fs::path& path) {
    const auto number = parseNumber<int>(replaced(path.stem().string(), framePrefix, ""));
    return number && path.filename() == frameName(*number) ? number : std::nullopt;
}

}  // namespace juliascope
