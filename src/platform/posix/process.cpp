#include "platform/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <thread>

#include "base/text.hpp"

// POSIX has no header that must declare it.
// NOLINTNEXTLINE(readability-redundant-declaration,cppcoreguidelines-avoid-non-const-global-variables)
extern char** environ;

namespace juliascope {
namespace {

std::string contentOf(const FileHandle& file) {
    std::string text;
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = pread(fileno(file.get()), block.data(), block.size(),
                                         static_cast<off_t>(text.size()))) > 0;) {
        text.append(block.data(), size);
    }
    return text;
}

std::vector<char*> argumentList(std::vector<std::string>& words) {
    std::vector<char*> arguments(words.size() + 1);
    for (std::size_t index = 0; index < words.size(); ++index) {
        arguments[index] = words[index].data();
    }
    return arguments;
}

}  // namespace

struct Process::Child {
    FileHandle input;
    FileHandle output{std::tmpfile()};
    FileHandle errors{std::tmpfile()};
    pid_t id = 0;
};

Process::Process(const std::vector<std::string>& command) : child_(std::make_unique<Child>()) {
    std::array<int, 2> ends{};
    if (!child_->output || !child_->errors || pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start " + command.front());
    }
    const FileHandle childInput(fdopen(ends[0], "r"));
    child_->input.reset(fdopen(ends[1], "w"));
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    std::vector<std::string> words = command;
    const std::vector<char*> arguments = argumentList(words);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(child_->output.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(child_->errors.get()), STDERR_FILENO);
    const int error =
        posix_spawnp(&child_->id, arguments[0], &files, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start " + command.front());
    }
}

Process::~Process() {
    kill();
    wait();
}

void Process::kill() const {
    if (!status_) {
        ::kill(child_->id, SIGKILL);
    }
}

bool Process::write(std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), child_->input.get()) == bytes.size();
}

int Process::wait() {
    if (!status_) {
        child_->input.reset();
        int status = 0;
        while (waitpid(child_->id, &status, 0) < 0 && errno == EINTR) {
        }
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *status_;
}

bool Process::ended(Seconds patience) {
    child_->input.reset();
    siginfo_t found{};
    if (status_ || waitid(P_PID, child_->id, &found, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        found.si_pid != 0) {
        return true;
    }
    std::this_thread::sleep_for(patience);
    return false;
}

std::string Process::output() const {
    return contentOf(child_->output);
}

std::string Process::errors() const {
    return contentOf(child_->errors);
}

int Process::id() const {
    return child_->id;
}

void restartProgram(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "juliascope");
    // Above all the connection to the display, whose window would stay.
    std::error_code unlisted;
    for (const fs::directory_entry& open : fs::directory_iterator("/dev/fd", unlisted)) {
        if (const auto number = parseNumber<int>(open.path().filename().string());
            number && *number > STDERR_FILENO) {
            fcntl(*number, F_SETFD, FD_CLOEXEC);
        }
    }
    execv(programPath().c_str(), argumentList(arguments).data());
}

}  // namespace juliascope
