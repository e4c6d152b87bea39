#include "compute/program.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <optional>

#include "compute/kernel_source.hpp"
#include "compute/pocl.hpp"
#include "platform/output_file.hpp"

namespace juliascope {
namespace {

std::string buildOptions(const Device& device) {
    // No relaxed maths: escape tests rely on NaN, and deep views on the order of additions.
    std::string options = "-cl-std=CL1.2 -cl-denorms-are-zero -w";
    if (isPocl(device)) {
        // PoCL 7.1 cannot build a call of write_imagef without this macro of OpenCL C 3.0.
        options += " -D__opencl_c_images=1";
    }
    return options;
}

// An entry is its whole key, the binary, and the binary's checksum. Drivers may crash on a damaged
// binary, so none reaches them.
constexpr std::size_t checksumLength = 8;

std::string checksum(std::string_view bytes) {
    return fmt::format("{:08x}",
                       crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()));
}

std::optional<cl::Program> loadEntry(const Compute& compute, const fs::path& path,
                                     std::string_view key) try {
    const std::string entry = readFile(path);
    if (!entry.starts_with(key) || entry.size() <= key.size() + checksumLength) {
        return std::nullopt;
    }
    const auto binary =
        std::string_view(entry).substr(key.size(), entry.size() - key.size() - checksumLength);
    if (!entry.ends_with(checksum(binary))) {
        return std::nullopt;
    }
    markAsUsed(path);
    PoclCache().markProgramAsUsed(binary);
    const cl::Program::Binaries binaries{{binary.begin(), binary.end()}};
    const cl::Program program(compute.context(), {compute.device().handle}, binaries);
    program.build(buildOptions(compute.device()).c_str());
    return program;
} catch (const std::exception&) {
    return std::nullopt;
}

void storeEntry(const cl::Program& program, const fs::path& path, const std::string& key) try {
    const auto bytes = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
    const std::string binary(bytes.begin(), bytes.end());
    PoclCache().markProgramAsUsed(binary);
    fs::create_directories(path.parent_path());
    writeFile(path, key + binary + checksum(binary));
} catch (const std::exception&) {
    return;
}

void trimEntries(const fs::path& cache, CacheLimits limits) {
    std::vector<fs::path> entries = itemsIn(cache);
    std::erase_if(entries, [](const fs::path& item) { return item.extension() != ".bin"; });
    trimCache(entries, limits);
}

cl::Program compile(const Compute& compute, const std::string& source) {
    const Device& device = compute.device();
    cl::Program program(compute.context(), source);
    try {
        program.build(buildOptions(device).c_str());
    } catch (const cl::BuildError& error) {
        if (error.err() != CL_BUILD_PROGRAM_FAILURE) {
            throw;
        }
        throw CompileError(
            withOriginalLines(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device.handle), source));
    }
    return program;
}

}  // namespace

std::unique_lock<std::recursive_mutex> compilerTurn() {
    // Static, because a driver's compiler serves all contexts, and some crash on two builds at
    // once.
    static std::recursive_mutex compiler;
    return std::unique_lock(compiler);
}

cl::Program buildProgram(const Compute& compute, const std::string& source, const fs::path& cache,
                         CacheLimits limits) {
    const Device& device = compute.device();
    const std::string key =
        fmt::format("{}\n{}\n{}\n{}\n{}\n{}", device.platformName, device.name,
                    device.driverVersion, buildOptions(device), source.size(), source);
    const fs::path path = cache / fmt::format("{:016x}.bin", std::hash<std::string>()(key));
    const auto turn = compilerTurn();
    if (auto program = loadEntry(compute, path, key)) {
        return *program;
    }
    PoclCache().trim({});  // Beforehand, as a build that fails leaves files too.
    cl::Program program = compile(compute, source);
    storeEntry(program, path, key);
    trimEntries(cache, limits);
    return program;
}

}  // namespace juliascope
