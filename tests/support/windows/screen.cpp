// The Window suites need X11, and are not run on Windows. Some share their files with other tests.

#include "support/screen.hpp"

#include <stdexcept>

namespace juliascope {
namespace {

[[noreturn]] void refuse() {
    throw std::logic_error("the screen can be read only through X11");
}

}  // namespace

std::string screenPixels(unsigned long /*window*/, Size /*size*/) {
    refuse();
}

Rect screenArea(unsigned long /*window*/) {
    refuse();
}

Size screenSize() {
    refuse();
}

void dropOnWindow(unsigned long /*window*/, const std::string& /*path*/) {
    refuse();
}

}  // namespace juliascope
