#include "support/screen.hpp"

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <poll.h>

#include <algorithm>
#include <memory>
#include <stdexcept>

namespace juliascope {
namespace {

std::unique_ptr<Display, decltype(&XCloseDisplay)> connect() {
    std::unique_ptr<Display, decltype(&XCloseDisplay)> display(XOpenDisplay(nullptr),
                                                               XCloseDisplay);
    if (!display) {
        throw std::runtime_error("cannot open the display");
    }
    return display;
}

}  // namespace

std::string screenPixels(unsigned long window, Size size) {
    const auto display = connect();
    const Rect area = screenArea(window);
    const Size screen = screenSize();
    const Size visible{std::min(size.width, screen.width - area.x),
                       std::min(size.height, screen.height - area.y)};
    const auto destroy = [](XImage* image) { XDestroyImage(image); };
    const std::unique_ptr<XImage, decltype(destroy)> image(
        XGetImage(display.get(), XDefaultRootWindow(display.get()), area.x, area.y, visible.width,
                  visible.height, XAllPlanes(), ZPixmap));
    std::string rgb(3 * size.area(), '\0');
    for (int y = 0; y < visible.height; ++y) {
        for (int x = 0; x < visible.width; ++x) {
            const unsigned long pixel = XGetPixel(image.get(), x, y);
            for (int channel = 0; channel < 3; ++channel) {
                rgb[3 * (y * size.width + x) + channel] =
                    static_cast<char>(pixel >> (16 - 8 * channel));
            }
        }
    }
    return rgb;
}

Rect screenArea(unsigned long window) {
    const auto display = connect();
    XWindowAttributes attributes{};
    XGetWindowAttributes(display.get(), window, &attributes);
    Rect area{.size = {attributes.width, attributes.height}};
    Window child = 0;
    XTranslateCoordinates(display.get(), window, attributes.root, 0, 0, &area.x, &area.y, &child);
    return area;
}

Size screenSize() {
    const auto display = connect();
    return {XDisplayWidth(display.get(), 0), XDisplayHeight(display.get(), 0)};
}

void dropOnWindow(unsigned long window, const std::string& path) {
    const auto connection = connect();
    Display* display = connection.get();
    const auto atom = [&](const char* name) {
        return static_cast<long>(XInternAtom(display, name, 0));
    };
    const Window source =
        XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
    XSetSelectionOwner(display, atom("XdndSelection"), source, CurrentTime);
    const auto tell = [&](const char* message, long first, long second) {
        XEvent event{.xclient = {.type = ClientMessage,
                                 .window = window,
                                 .message_type = static_cast<Atom>(atom(message)),
                                 .format = 32,
                                 .data = {.l = {static_cast<long>(source), first, second}}}};
        XSendEvent(display, window, 0, NoEventMask, &event);
    };
    constexpr long version = 5;
    tell("XdndEnter", version << 24, atom("text/uri-list"));
    tell("XdndDrop", 0, CurrentTime);

    const std::string list = "file://" + path + "\r\n";
    for (XEvent event{}; event.type != ClientMessage;) {  // The last is XdndFinished.
        pollfd socket{XConnectionNumber(display), POLLIN, 0};
        if (XPending(display) == 0 && poll(&socket, 1, 120'000) == 0) {
            throw std::runtime_error("the window does not take the drop");
        }
        XNextEvent(display, &event);
        if (event.type == SelectionRequest) {
            const XSelectionRequestEvent& asked = event.xselectionrequest;
            XChangeProperty(display, asked.requestor, asked.property, asked.target, 8,
                            PropModeReplace, reinterpret_cast<const unsigned char*>(list.data()),
                            static_cast<int>(list.size()));
            XEvent answer{.xselection = {.type = SelectionNotify,
                                         .requestor = asked.requestor,
                                         .selection = asked.selection,
                                         .target = asked.target,
                                         .property = asked.property,
                                         .time = asked.time}};
            XSendEvent(display, asked.requestor, 0, NoEventMask, &answer);
        }
    }
}

}  // namespace juliascope
