#pragma once

#include <optional>
#include <string>

#include "compute/cache_limits.hpp"
#include "platform/environment.hpp"
#include "render/request.hpp"

namespace juliascope {

/// Thumbnails on disk, as RGBA rows. It is a cache: what is damaged counts as missing, and what
/// cannot be written is not kept. Every function waits for the disk.
class ThumbnailStore {
public:
    static fs::path usualFolder() { return cacheFolder() / "thumbnails"; }

    /// It gives back only what a program of the same `version` has kept.
    ThumbnailStore(fs::path folder, std::string version,
                   CacheLimits limits = {.items = 400, .bytes = std::uintmax_t{64} << 20});

    [[nodiscard]] std::optional<std::string> load(const Request& request) const;
    /// Those that have gone unused the longest make room for it.
    void keep(const Request& request, std::string_view pixels) const;

private:
    [[nodiscard]] std::string keyFor(const Request& request) const;
    [[nodiscard]] fs::path fileFor(const std::string& key) const;

    fs::path folder_;
    std::string version_;
    CacheLimits limits_;
};

}  // namespace juliascope
