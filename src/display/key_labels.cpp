#include "display/key_labels.hpp"

#include <GLFW/glfw3.h>

#include <cctype>
#include <string_view>

namespace juliascope {
namespace {

bool isPrintable(int key) {
    return key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2;
}

/// 0 unless the key's label is one ASCII character. GLFW's numbers for US keys are those
/// characters.
int asciiLabel(int key) {
    const char* name = glfwGetKeyName(key, 0);
    const std::string_view label = name != nullptr ? name : "";
    return label.size() == 1 ? std::toupper(static_cast<unsigned char>(label[0])) : 0;
}

bool layoutHas(int label) {
    for (int key = GLFW_KEY_APOSTROPHE; key <= GLFW_KEY_GRAVE_ACCENT; ++key) {
        if (asciiLabel(key) == label) {
            return true;
        }
    }
    return false;
}

}  // namespace

int keyByLabel(int key) {
    if (!isPrintable(key)) {
        return key;
    }
    const int label = asciiLabel(key);
    if (label == '+') {
        return keyByTypedSign('+');
    }
    // A Russian layout has no Latin letters, and a French one no digits without Shift. Their keys
    // have those printed on them too, in the US places.
    if (std::isalnum(label) == 0 && label != '-' && std::isalnum(key) != 0 && !layoutHas(key)) {
        return key;
    }
    return label != 0 ? label : GLFW_KEY_UNKNOWN;
}

int keyByTypedSign(char32_t letter) {
    switch (letter) {
        case '+': return GLFW_KEY_KP_ADD;
        case '-': return GLFW_KEY_KP_SUBTRACT;
        default: return GLFW_KEY_UNKNOWN;
    }
}

}  // namespace juliascope
