#pragma once

// Each version of a user's formula file that has passed its trial stays in the data folder, so that
// what was saved with it can be drawn again. Nothing else is ever put there.

#include "render/formulas/files/formula_code.hpp"

namespace juliascope {

/// Where that version is, if it has been archived.
fs::path archivedFile(const Formula& formula);
/// False for a formula that names no version.
bool isArchived(const Formula& formula);
/// Those of the file with this name.
std::vector<Formula> archivedVersions(const std::string& name);

/// Throws InputError if the file cannot be read, or no longer holds that version.
std::shared_ptr<const FormulaCode> readArchived(const Formula& formula);

/// Throws std::runtime_error, with a whole sentence for the user.
void archive(const FormulaCode& code);

}  // namespace juliascope
