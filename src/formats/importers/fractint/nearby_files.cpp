#include "formats/importers/fractint/nearby_files.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "formats/importers/import.hpp"

namespace juliascope {
namespace {

std::optional<fs::path> childNamed(const fs::path& folder, std::string_view lowerName) {
    std::error_code unreadable;
    for (const auto& child : fs::directory_iterator(folder, unreadable)) {
        if (lowercase(child.path().filename().string()) == lowerName) {
            return child.path();
        }
    }
    return std::nullopt;
}

/// Null if there is none. Fractint cuts long names short when it writes an entry.
const Block* formulaNamed(const std::vector<Block>& blocks, const std::string& name) {
    constexpr std::size_t longestName = 18;
    for (const std::size_t length : {std::string::npos, longestName}) {
        const auto found = std::ranges::find(
            blocks, lowercase(name.substr(0, length)),
            [&](const Block& block) { return lowercase(block.formulaName().substr(0, length)); });
        if (found != blocks.end()) {
            return &*found;
        }
    }
    return nullptr;
}

std::vector<Block> markedFormulas(std::vector<Block> blocks) {
    std::erase_if(blocks, [](const Block& block) { return !block.isMarkedFormula(); });
    return blocks;
}

}  // namespace

std::optional<fs::path> fileNear(const fs::path& origin, std::string_view name,
                                 std::string_view extension,
                                 std::span<const std::string_view> folders) {
    std::string wanted = lowercase(name.substr(name.find_last_of("/\\:") + 1));
    wanted += fs::path(wanted).has_extension() ? "" : extension;
    const fs::path home = fs::absolute(origin).parent_path();
    if (auto beside = childNamed(home, wanted)) {
        return beside;
    }
    for (const fs::path& parent : {home, home / ".."}) {
        for (const std::string_view folderName : folders) {
            const auto folder = childNamed(parent, folderName);
            if (auto found = folder ? childNamed(*folder, wanted) : std::nullopt) {
                return found->lexically_normal();
            }
        }
    }
    return std::nullopt;
}

FormulaFinder::FormulaFinder(fs::path origin, const std::vector<Block>& own)
    : origin_(std::move(origin)), own_(markedFormulas(own)) {}

FormulaBlock FormulaFinder::find(const std::string& name, const std::string& fileName) {
    constexpr auto folders = std::to_array<std::string_view>({"formula", "formulas", "frm"});
    const std::optional<fs::path> file = fileNear(origin_, fileName, ".frm", folders);
    if (file) {
        const std::scoped_lock lock(mutex_);
        if (!files_.contains(*file)) {
            std::vector<Block> blocks = blocksOf(readImportedText(*file));
            files_[*file] = extensionOf(*file) == ".par" ? markedFormulas(std::move(blocks))
                                                         : std::move(blocks);
        }
        if (const Block* block = formulaNamed(files_.at(*file), name)) {
            return {*file, *block};
        }
    }
    if (const Block* block = formulaNamed(own_, name)) {
        return {origin_, *block};
    }
    throw InputError(file
                         ? fmt::format("its formula {} is not in {}", excerpt(name), file->string())
                         : fmt::format("its formula {} needs the file {}; put that beside the .par "
                                       "file or in ../formula",
                                       excerpt(name), excerpt(fileName)));
}

}  // namespace juliascope
