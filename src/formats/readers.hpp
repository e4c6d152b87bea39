#pragma once

#include <span>

#include "formats/open.hpp"

namespace juliascope {

/// What a type of file holds, in the order in which messages and dialogs list the types.
enum class FileContent { Scene, Place, Palettes, Formula };

/// One type of file that the program opens. It has one of the three ways to read.
struct FileReader {
    std::string_view extension;
    FileContent content = FileContent::Scene;
    /// Text is of this type if it has all the marks of any one list. They are in lower case and
    /// have no blanks, and a mark that starts with a line break starts a line.
    std::vector<std::vector<std::string_view>> signatures;
    Opened (*import)(std::string_view text, const fs::path& origin, const OpenOptions&) = nullptr;
    std::vector<Palette> (*parsePalettes)(std::string_view text, const fs::path& origin) = nullptr;
    Opened (*open)(const fs::path& path, const OpenOptions&) = nullptr;
    /// If it holds several scenes, of which `--entry` chooses one.
    Collection (*collect)(std::string_view text, const fs::path& origin) = nullptr;
};

/// By its extension. Null if that leaves open what it holds.
const FileReader* readerFor(const fs::path& path);
/// For text from another program, as on the clipboard. Null for any other text, such as a scene.
const FileReader* readerForText(std::string_view text);

bool holds(const fs::path& path, FileContent content);
std::vector<std::string> extensionsFor(FileContent content);

}  // namespace juliascope
