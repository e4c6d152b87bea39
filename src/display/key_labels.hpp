#pragma once

namespace juliascope {

/// GLFW numbers keys by their place on a US keyboard. This gives the number of the US key with the
/// label that the key has in the user's layout, or GLFW_KEY_UNKNOWN.
int keyByLabel(int key);

/// The same for the key that has just typed `letter`, perhaps with Shift. It knows only + and -,
/// which some layouts have nowhere else.
int keyByTypedSign(char32_t letter);

}  // namespace juliascope
