#include "commands/batch.hpp"

#include "base/errors.hpp"
#include "commands/progress_bar.hpp"
#include "commands/scene_flags.hpp"
#include "compute/program.hpp"
#include "export/picture.hpp"

namespace juliascope {

void runBatch(const std::string& device, const Formula* formulaFile, const Interrupts& interrupts,
              const BatchJob& job) {
    ProgramLibrary programs(Compute(candidateDevices(device).front()));
    Renderer renderer(programs);
    bool precise = true;
    try {
        ProgressBar bar;
        precise = job(renderer, [&](double share) {
            interrupts.check();
            bar.show(share);
        });
    } catch (const CompileError& error) {
        if (formulaFile == nullptr) {
            throw;
        }
        throw InputError(std::string("the formula does not compile:\n") + error.what());
    }
    if (!precise) {
        warn(lostPrecisionWarning);
    }
}

}  // namespace juliascope
