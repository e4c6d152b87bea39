#include "render/formulas/files/formula_archive.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "platform/environment.hpp"
#include "platform/output_file.hpp"

namespace juliascope {
namespace {

fs::path archiveFolder() {
    return dataFolder() / "formulas";
}

}  // namespace

fs::path archivedFile(const Formula& formula) {
    return archiveFolder() / formula.version() / formula.name();
}

bool isArchived(const Formula& formula) {
    std::error_code unknown;
    return !formula.version().empty() && fs::is_regular_file(archivedFile(formula), unknown);
}

std::vector<Formula> archivedVersions(const std::string& name) {
    std::vector<Formula> versions;
    std::error_code absent;
    for (const fs::directory_entry& folder : fs::directory_iterator(archiveFolder(), absent)) {
        if (const Formula formula(name, folder.path().filename().string()); isArchived(formula)) {
            versions.push_back(formula);
        }
    }
    return versions;
}

std::shared_ptr<const FormulaCode> readArchived(const Formula& formula) {
    auto code = FormulaCode::read(archivedFile(formula));
    if (code->version != formula.version()) {
        throw InputError(fmt::format("{} has been changed, and is no longer that version of {}",
                                     code->path.string(), formula.name()));
    }
    return code;
}

void archive(const FormulaCode& code) {
    const Formula formula(code.path.filename().string(), code.version);
    const fs::path file = archivedFile(formula);
    try {
        if (!isArchived(formula) || readFile(file) != code.source) {
            fs::create_directories(file.parent_path());
            writeFile(file, code.source);
        }
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(fmt::format(
            "this version of {} is not archived, so keep a copy to reopen what you save: {}",
            formula.name(), error.what()));
    }
}

}  // namespace juliascope
