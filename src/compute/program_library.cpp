#include "compute/program_library.hpp"

#include "compute/kernel_source.hpp"
#include "compute/program.hpp"

namespace juliascope {

bool ProgramLibrary::prepare(const std::string& key, const SourceMaker& source, Seconds patience) {
    Entry& entry = entries_[key];
    if (!entry.program.valid()) {
        entry.program = std::async(std::launch::async, [this, text = source()] {
            const std::scoped_lock turn(compiler_);
            return closing_ ? cl::Program() : buildProgram(compute_, text);
        });
    }
    return entry.program.wait_for(patience) == std::future_status::ready &&
           entry.program.get()() != nullptr;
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
    Entry& entry = entries_.at(key);
    return entry.kernels.try_emplace(name, entry.program.get(), name.c_str()).first->second;
}

}  // namespace juliascope
