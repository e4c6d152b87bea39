#include "render/formulas/files/formula_guard.hpp"

#include <thread>

#include "platform/shutdown_guard.hpp"

namespace juliascope {

cl::Event launchFormula(const Compute& compute, const Formula& formula,
                        const std::function<cl::Event()>& enqueue) {
    if (!formula.isUsersFile()) {
        return enqueue();
    }
    const ShutdownGuard::FormulaRun run(formula.name());
    cl::Event launch = enqueue();
    try {
        compute.queue().flush();
        const Stopwatch waited;
        while (!hasEnded(launch)) {
            std::this_thread::sleep_for(Seconds(waited.seconds() / 50));
            if (waited.seconds() > ShutdownGuard::formulaSuspicion.count()) {
                ShutdownGuard::FormulaRun::waiting();
            }
        }
        launch.wait();
    } catch (const cl::Error& error) {
        // That is how a GPU reports a stray access, and its driver may not work again.
        run.failed(describe(error));
        throw;
    }
    return launch;
}

}  // namespace juliascope
