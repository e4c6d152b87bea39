#include "export/digest.hpp"

#include <fmt/format.h>

#include "base/digest.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/outputs/frame_name.hpp"
#include "formats/outputs/png.hpp"
#include "render/formulas/files/formula_archive.hpp"

namespace juliascope {
namespace {

std::string formulaDigest(const Request& request) {
    return request.scene.formula.isUsersFile() && request.formulaFile
               ? request.formulaFile->programDigest()
               : "";
}

bool isArchivedWith(const Formula& formula, const std::string& digest) try {
    return readArchived(formula)->programDigest() == digest;
} catch (const InputError&) {
    return false;
}

}  // namespace

std::string digestBeyondScene(const Shot& shot) {
    if (shot.parts.empty()) {
        return formulaDigest(shot.request);
    }
    std::string parts;
    for (const auto& [request, share] : shot.parts) {
        parts +=
            fmt::format("{}\n{}\n{}", share, formulaDigest(request), formatScene(request.scene));
    }
    return digestOf(parts);
}

void recoverFormulaVersion(Opened& opened, const fs::path& file) {
    Formula& formula = opened.scene.formula;
    if (extensionOf(file) != ".png" || !formula.isUsersFile() || !formula.version().empty()) {
        return;
    }
    const std::string digest = readPngFormulaDigest(file);
    for (const Formula& archived : archivedVersions(formula.name())) {
        if (isArchivedWith(archived, digest)) {
            formula = archived;
            return;
        }
    }
    // The digest of a blurred or dissolving frame is that of all its parts, and fits no file.
    if (isDigest(digest) && !frameNumber(file)) {
        formula = {formula.name(), digest};
    }
}

}  // namespace juliascope
