#include "commands/batch.hpp"

#include "base/errors.hpp"
#include "commands/progress_bar.hpp"
#include "commands/scene_flags.hpp"
#include "compute/program.hpp"
#include "export/formula_trial.hpp"
#include "render/formulas/files/formula_archive.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

namespace {

void requireSoundFormula(const Batch::FormulaUse& use, const Device& device,
                         const ShutdownGuard& guard) {
    FormulaTrial trial(use.code->path, use.trialScene.value(), device, FormulaTrial::Use::Pictures);
    std::optional<std::string> verdict;
    while (!verdict) {
        verdict = trial.verdict(Seconds(0.01));
        guard.check();
    }
    if (!verdict->empty()) {
        throw InputError(*verdict);
    }
    try {
        archive(*use.code);
    } catch (const std::runtime_error& error) {
        warn(error.what());
    }
}

}  // namespace

Batch batchFor(std::string device, const std::vector<Scene>& scenes, const FormulaCodes& files) {
    Batch batch{.device = std::move(device), .scenes = scenes};
    for (const auto& [formula, code] : files) {
        const auto user = std::ranges::find(scenes, formula, &Scene::formula);
        if (user != scenes.end()) {
            batch.formulas.push_back({code, *user});
        }
    }
    return batch;
}

void runBatch(const Batch& batch, const ShutdownGuard& guard, const BatchJob& job) {
    const auto references = std::make_shared<ReferenceCache>();
    if (batch.first && isDeep(batch.first->scene, Precision::Double)) {
        // Only a device with little memory will want others.
        references->find(*batch.first, std::numeric_limits<std::size_t>::max(), {});
    }
    const Device device = candidateDevices(batch.device).front();
    for (const Scene& scene : batch.scenes) {
        requireArithmetic(scene, device.hasDouble);
    }
    for (const Batch::FormulaUse& use : batch.formulas) {
        if (use.trialScene) {
            requireSoundFormula(use, device, guard);
        }
    }
    ProgramLibrary programs{Compute(device)};
    Renderer renderer(programs, {.references = references});
    try {
        ProgressBar bar;
        job(renderer, [&](double share) {
            guard.check();
            bar.show(share);
        });
    } catch (const CompileError& error) {
        if (batch.formulas.empty()) {
            throw;
        }
        throw InputError(std::string("the formula does not compile:\n") + error.what());
    }
}

}  // namespace juliascope
