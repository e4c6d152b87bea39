#pragma once

#include <optional>

#include "compute/device.hpp"
#include "platform/process.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// Builds a user's formula and draws a little with it in another process, which may crash or hang
/// in this one's stead. That process is `juliascope try-formula`. It leaves the programs in the
/// cache, so they are not compiled twice. Destruction ends it.
class FormulaTrial {
public:
    static constexpr const char* command = "try-formula";

    enum class Use { Pictures, Viewer };  ///< The viewer also draws orbits and the seed map.

    FormulaTrial(const fs::path& file, const Scene& scene, const Device& device, Use use);

    /// Empty until the trial is over, after waiting at most `patience`. Then it is what went wrong,
    /// or "" if nothing did.
    std::optional<std::string> verdict(Seconds patience);

private:
    std::string name_;
    Process process_;
};

}  // namespace juliascope
