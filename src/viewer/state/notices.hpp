#pragma once

#include <functional>
#include <string>
#include <vector>

namespace juliascope {

/// Short messages that show over the picture for a while.
class Notices {
public:
    struct Notice {
        std::string text;
        bool isProblem = false;
        double secondsLeft = 0;
    };

    void tell(std::string text) { add({std::move(text), false, 3}); }
    /// News that takes a while to read.
    void report(std::string text) { add({std::move(text), false, 9}); }
    void warn(std::string text) { add({std::move(text), true, 9}); }

    /// For a problem that someone who is not looking at the window must learn of too.
    void alarm(const std::string& text) {
        warn(text);
        if (echo) {
            echo(text);
        }
    }
    std::function<void(std::string_view)> echo;

    void age(double seconds) {
        for (Notice& notice : notices_) {
            notice.secondsLeft -= seconds;
        }
        std::erase_if(notices_, [](const Notice& notice) { return notice.secondsLeft <= 0; });
    }

    [[nodiscard]] const std::vector<Notice>& all() const { return notices_; }

private:
    /// News replaces older news; problems stay until their time is up.
    void add(Notice notice) {
        std::erase_if(notices_,
                      [&](const Notice& old) { return !old.isProblem || old.text == notice.text; });
        notices_.push_back(std::move(notice));
    }

    std::vector<Notice> notices_;
};

}  // namespace juliascope
