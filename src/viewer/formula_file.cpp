#include "viewer/formula_file.hpp"

#include <utility>

#include "base/errors.hpp"
#include "compute/program.hpp"
#include "render/orbit_tracer.hpp"

namespace juliascope {

bool FormulaWatcher::update(FormulaFile& file, ProgramLibrary& programs) {
    const bool untried = !file.working && !file.onTrial && file.error.empty();
    try {
        if (!file.path.empty() && (untried || sinceRead_.seconds() > 0.25)) {
            sinceRead_.lap();
            const auto formula = Formula::read(file.path);
            if (std::exchange(lastRead_, formula->text) != formula->text || untried) {
                file.onTrial = formula;
            }
        }
        if (!file.onTrial || !prepareOrbitProgram(programs, *file.onTrial, {})) {
            return false;
        }
        file.working = file.onTrial;
        file.error.clear();
    } catch (const InputError& error) {
        lastRead_.clear();
        file.error = error.what();
    } catch (const CompileError& error) {
        file.error = error.what();
    }
    file.onTrial.reset();
    return true;
}

}  // namespace juliascope
