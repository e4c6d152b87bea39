#pragma once

#include <nlohmann/json.hpp>

namespace juliascope {

/// What commands print keeps the order in which it was put together.
using Json = nlohmann::ordered_json;

}  // namespace juliascope
