#include "export/digest.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "base/text.hpp"
#include "formats/scene_file.hpp"

namespace juliascope {

namespace {

/// 64-bit FNV-1a.
std::string digestOf(std::string_view text) {
    constexpr std::uint64_t offsetBasis = 0xcbf29ce484222325;
    constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t digest = offsetBasis;
    for (const char letter : text) {
        digest = (digest ^ static_cast<unsigned char>(letter)) * prime;
    }
    return fmt::format("{:016x}", digest);
}

std::string formulaDigest(const Request& request) {
    if (!request.scene.formula.isUsersFile() || !request.formulaFile) {
        return "";
    }
    std::string code;
    for (const std::string_view line : split(request.formulaFile->text, '\n')) {
        if (!line.starts_with("#line ")) {
            code += std::string(line) + '\n';
        }
    }
    return digestOf(code);
}

}  // namespace

std::string digestBeyondScene(const Shot& shot) {
    if (shot.parts.empty()) {
        return formulaDigest(shot.request);
    }
    std::string parts;
    for (const auto& [request, share] : shot.parts) {
        parts +=
            fmt::format("{}\n{}\n{}", share, formulaDigest(request), formatScene(request.scene));
    }
    return digestOf(parts);
}

}  // namespace juliascope
