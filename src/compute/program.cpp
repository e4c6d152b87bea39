#include "compute/program.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <optional>

#include "base/output_file.hpp"
#include "compute/kernel_source.hpp"

namespace juliascope {
namespace {

// No relaxed maths: escape tests rely on NaN, and deep views on the order of additions.
constexpr const char* buildOptions = "-cl-std=CL1.2 -cl-denorms-are-zero -w";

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
    const cl::Program::Binaries binaries{{binary.begin(), binary.end()}};
    const cl::Program program(compute.context(), {compute.device().handle}, binaries);
    program.build(buildOptions);
    return program;
} catch (const std::exception&) {
    return std::nullopt;
}

void storeEntry(const cl::Program& program, const fs::path& path, const std::string& key) try {
    const auto bytes = program.getInfo<CL_PROGRAM_BINARIES>().at(0);
    const std::string binary(bytes.begin(), bytes.end());
    fs::create_directories(path.parent_path());
    writeFile(path, key + binary + checksum(binary));
} catch (const std::exception&) {
    return;
}

}  // namespace

cl::Program buildProgram(const Compute& compute, const std::string& source, const fs::path& cache) {
    const Device& device = compute.device();
    const std::string key = fmt::format("{}\n{}\n{}\n{}\n{}\n{}", device.platformName, device.name,
                                        device.driverVersion, buildOptions, source.size(), source);
    const fs::path path = cache / fmt::format("{:016x}.bin", std::hash<std::string>()(key));
    if (auto program = loadEntry(compute, path, key)) {
        return *program;
    }
    cl::Program program(compute.context(), source);
    try {
        program.build(buildOptions);
    } catch (const cl::BuildError& error) {
        if (error.err() != CL_BUILD_PROGRAM_FAILURE) {
            throw;
        }
        throw CompileError(
            withOriginalLines(program.getBuildInfo<CL_PROGRAM_BUILD_LOG>(device.handle), source));
    }
    storeEntry(program, path, key);
    return program;
}

}  // namespace juliascope
