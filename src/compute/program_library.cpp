#include "compute/program_library.hpp"

#include <algorithm>

#include "compute/kernel_source.hpp"
#include "compute/program.hpp"

namespace juliascope {

ProgramLibrary::ProgramLibrary(Compute compute, std::size_t capacity)
    : compute_(std::move(compute)), capacity_(capacity) {}

bool ProgramLibrary::prepare(const std::string& key, const SourceMaker& source, Seconds patience) {
    std::unique_lock lock(mutex_);
    if (!entries_.contains(key)) {
        std::packaged_task<cl::Program()> run(
            [this, text = source()] { return buildProgram(compute_, text); });
        entries_[key].program = run.get_future();
        queue_.push_back({key, std::move(run)});
        builder_.post();
    }
    Entry& entry = entries_.at(key);
    entry.lastRequest = ++requests_;
    const std::shared_future<cl::Program> program = entry.program;
    dropSuperseded();
    lock.unlock();
    return program.wait_for(patience) == std::future_status::ready && program.get()() != nullptr;
}

bool ProgramLibrary::isBuilt(const std::string& key) {
    const std::scoped_lock lock(mutex_);
    const auto entry = entries_.find(key);
    return entry != entries_.end() &&
           entry->second.program.wait_for(Seconds()) == std::future_status::ready;
}

bool ProgramLibrary::prepareEmbedded(const std::string& name, Seconds patience) {
    const auto source = [&] {
        KernelSource file;
        file.addEmbedded(name);
        return file.text();
    };
    return prepare(name, source, patience);
}

cl::Kernel& ProgramLibrary::kernel(const std::string& key, const std::string& name) {
    std::unique_lock lock(mutex_);
    Entry& entry = entries_.at(key);
    entry.lastRequest = requests_;
    lock.unlock();
    return entry.kernels.try_emplace(name, entry.program.get(), name.c_str()).first->second;
}

void ProgramLibrary::buildNext() {
    // The build is chosen after this wait, during which it may be superseded.
    const auto turn = compilerTurn();
    builder_.rest({});
    if (auto build = takeBuild()) {
        // Released on this thread, since a driver may need its compiler for that too.
        takeSurplus().clear();
        build->run();
    }
}

std::optional<ProgramLibrary::Build> ProgramLibrary::takeBuild() {
    const std::scoped_lock lock(mutex_);
    if (queue_.empty()) {
        return std::nullopt;
    }
    Build build = std::move(queue_.front());
    queue_.erase(queue_.begin());
    if (!queue_.empty()) {
        builder_.post();
    }
    return build;
}

/// Makes room for one more program.
ProgramLibrary::Entries ProgramLibrary::takeSurplus() {
    const std::scoped_lock lock(mutex_);
    std::vector<std::pair<std::uint64_t, std::string>> built;
    for (const auto& [key, entry] : entries_) {
        if (entry.program.wait_for(Seconds()) == std::future_status::ready) {
            built.emplace_back(entry.lastRequest, key);
        }
    }
    std::ranges::sort(built, std::greater());
    Entries surplus;
    for (std::size_t rank = capacity_ - 1; rank < built.size(); ++rank) {
        surplus.insert(entries_.extract(built[rank].second));
    }
    return surplus;
}

/// The mutex must be held.
void ProgramLibrary::dropSuperseded() {
    for (auto build = queue_.begin(); build != queue_.end();) {
        if (requests_ - entries_.at(build->key).lastRequest >= recentRequests) {
            entries_.erase(build->key);
            build = queue_.erase(build);
        } else {
            ++build;
        }
    }
}

}  // namespace juliascope
