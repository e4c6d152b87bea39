#include "export/formula_digest.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "base/text.hpp"

namespace juliascope {

std::string formulaDigest(const Request& request) {
    if (!request.scene.formula.isUsersFile() || !request.formulaFile) {
        return "";
    }
    // 64-bit FNV-1a.
    constexpr std::uint64_t offsetBasis = 0xcbf29ce484222325;
    constexpr std::uint64_t prime = 0x100000001b3;
    std::uint64_t digest = offsetBasis;
    for (const std::string_view line : split(request.formulaFile->text, '\n')) {
        if (line.starts_with("#line ")) {
            continue;
        }
        for (const char letter : std::string(line) + '\n') {
            digest = (digest ^ static_cast<unsigned char>(letter)) * prime;
        }
    }
    return fmt::format("{:016x}", digest);
}

}  // namespace juliascope
