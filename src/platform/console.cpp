#include "platform/console.hpp"

#include <fmt/format.h>

#include <system_error>

namespace juliascope {

void warn(std::string_view message) try {
    fmt::print(stderr, "juliascope: {}\n", message);
} catch (const std::system_error&) {
    return;  // That no one listens is no reason to stop.
}

}  // namespace juliascope
