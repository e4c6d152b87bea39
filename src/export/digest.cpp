#include "export/digest.hpp"

#include <fmt/format.h>

#include "base/digest.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/outputs/png.hpp"
#include "render/formulas/formula_archive.hpp"

namespace juliascope {
namespace {

std::string programDigest(const FormulaCode& code) {
    return digestOf(withoutLineDirectives(code.text));
}

std::string formulaDigest(const Request& request) {
    return request.scene.formula.isUsersFile() && request.formulaFile
               ? programDigest(*request.formulaFile)
               : "";
}

/// Empty unless the file can be read, and has that digest.
std::string versionWithDigest(const fs::path& file, const std::string& digest) try {
    const auto code = FormulaCode::read(file);
    return programDigest(*code) == digest ? code->version : "";
} catch (const InputError&) {
    return "";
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

void recoverFormulaVersion(Opened& opened, const fs::path& file,
                           const std::vector<fs::path>& named) {
    Formula& formula = opened.scene.formula;
    if (extensionOf(file) != ".png" || !formula.isUsersFile() || !formula.version().empty()) {
        return;
    }
    const std::string digest = readPngFormulaDigest(file);
    std::vector<fs::path> candidates = named;
    std::erase_if(candidates,
                  [&](const fs::path& path) { return path.filename() != formula.name(); });
    const bool isNamed = !candidates.empty();
    std::ranges::transform(archivedVersions(formula.name()), std::back_inserter(candidates),
                           archivedFile);
    for (const fs::path& candidate : candidates) {
        if (const std::string version = versionWithDigest(candidate, digest); !version.empty()) {
            formula = {formula.name(), version};
            return;
        }
    }
    // No file has this version, so the user is asked before another one is drawn.
    if (!digest.empty() && isNamed) {
        formula = {formula.name(), digest};
    }
}

}  // namespace juliascope
