#include "formats/open.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "base/text.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/importers/import.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/readers.hpp"

namespace juliascope {
namespace {

[[noreturn]] void refuseType(const fs::path& path) {
    const auto listOf = [](FileContent content) {
        return fmt::to_string(fmt::join(extensionsFor(content), ", "));
    };
    const std::string extension = extensionOf(path);
    throw InputError(fmt::format(
        "{} is {}; juliascope opens scenes (.toml), its own .png and .jpg pictures, places ({}) "
        "and palettes "
        "({})",
        path.string(), extension.empty() ? "not a scene" : "a " + extension + " file",
        listOf(FileContent::Place), listOf(FileContent::Palettes)));
}

/// A scene or a place may have any name, and come through a pipe.
Opened openUnknownType(const fs::path& path, const OpenOptions& options) {
    if (std::error_code error; fs::file_size(path, error) > maxFileBytes && !error) {
        refuseType(path);
    }
    const std::string text = readText(path);
    if (auto opened = openForeignText(text, path, options)) {
        return std::move(*opened);
    }
    try {
        return openScene(text, path.string());
    } catch (const InputError&) {
        if (resemblesScene(text)) {
            throw;
        }
        refuseType(path);
    }
}

Opened importText(const FileReader& reader, std::string_view text, const fs::path& origin,
                  const OpenOptions& options) {
    if (reader.import != nullptr) {
        return reader.import(text, origin, options);
    }
    Opened opened{options.base};
    opened.scene.style.bottom().palette =
        chosenPalette(reader.parsePalettes(text, origin), origin, options.entry);
    return opened;
}

}  // namespace

std::optional<Opened> openForeignText(std::string_view text, const fs::path& origin,
                                      const OpenOptions& options) {
    const std::string plain = importedText(unfenced(text));
    const FileReader* reader = readerForText(plain);
    return reader != nullptr ? std::optional(importText(*reader, plain, origin, options))
                             : std::nullopt;
}

std::optional<Collection> collectionIn(std::string_view text, const fs::path& origin) {
    const std::string plain = importedText(unfenced(text));
    const FileReader* reader = readerForText(plain);
    return reader != nullptr && reader->collect != nullptr
               ? std::optional(reader->collect(plain, origin))
               : std::nullopt;
}

std::optional<Collection> readCollection(const fs::path& path) {
    const FileReader* reader = readerFor(path);
    if (reader == nullptr) {
        // A pipe can be read only once.
        std::error_code error;
        const bool isText = fs::file_size(path, error) <= maxFileBytes && !error;
        return isText ? collectionIn(readText(path), path) : std::nullopt;
    }
    return reader->collect != nullptr ? std::optional(reader->collect(readImportedText(path), path))
                                      : std::nullopt;
}

Opened openFile(const fs::path& path, const OpenOptions& options) {
    const FileReader* reader = readerFor(path);
    if (reader == nullptr) {
        return openUnknownType(path, options);
    }
    return reader->open != nullptr ? reader->open(path, options)
                                   : importText(*reader, readImportedText(path), path, options);
}

}  // namespace juliascope
