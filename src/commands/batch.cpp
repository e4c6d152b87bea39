#include "commands/batch.hpp"

#include "base/errors.hpp"
#include "commands/progress_bar.hpp"
#include "commands/scene_flags.hpp"
#include "compute/program.hpp"
#include "export/formula_trial.hpp"
#include "export/picture.hpp"

namespace juliascope {

namespace {

void requireSoundFormula(const Batch& batch, const Device& device, const Lifeguard& lifeguard) {
    FormulaTrial trial(batch.formulaFile, *batch.trialScene, device, FormulaTrial::Use::Pictures);
    std::optional<std::string> verdict;
    while (!verdict) {
        verdict = trial.verdict(Seconds(0.01));
        lifeguard.check();
    }
    if (!verdict->empty()) {
        throw InputError(*verdict);
    }
}

}  // namespace

void runBatch(const Batch& batch, const Lifeguard& lifeguard, const BatchJob& job) {
    const Device device = candidateDevices(batch.device).front();
    if (batch.trialScene && batch.trialScene->formula.isUsersFile()) {
        requireSoundFormula(batch, device, lifeguard);
    }
    ProgramLibrary programs{Compute(device)};
    Renderer renderer(programs);
    bool precise = true;
    try {
        ProgressBar bar;
        precise = job(renderer, [&](double share) {
            lifeguard.check();
            bar.show(share);
        });
    } catch (const CompileError& error) {
        if (batch.formulaFile.empty()) {
            throw;
        }
        throw InputError(std::string("the formula does not compile:\n") + error.what());
    }
    if (!precise) {
        warn(lostPrecisionWarning);
    }
}

}  // namespace juliascope
