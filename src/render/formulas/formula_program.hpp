#pragma once

#include <string>

#include "compute/kernel_source.hpp"
#include "render/request.hpp"

namespace juliascope {

/// The part of a program that a formula brings: one of the back ends of
/// kernels/formulas/formula.cl.
struct FormulaProgram {
    enum class BackEnd { Compiled, Interpreted, UsersFile };

    BackEnd backEnd = BackEnd::Compiled;
    std::string compiled;
    std::shared_ptr<const FormulaCode> file;
    int cost = 0;  ///< Of a step, roughly in multiply-adds.
    int variables = 0;
    /// For a deep view. See offset_writer.hpp.
    std::string offsetMacros;
    std::string offsetRoutines;

    /// Compiled, or the user's file. The formula must be no power.
    static FormulaProgram of(const Request& request);
    /// Compiled for a deep view. The formula must have an offset form.
    static FormulaProgram deep(const Request& request);
    /// The same formula in the interpreter; empty if it cannot run there.
    static std::optional<FormulaProgram> interpreted(const Scene& scene);

    /// Tells programs with different texts apart.
    [[nodiscard]] std::string key() const;
    /// What comes before the kernels, and what comes after them.
    void addStartTo(KernelSource& source) const;
    void addEndTo(KernelSource& source) const;
};

}  // namespace juliascope
