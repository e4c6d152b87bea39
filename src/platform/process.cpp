#include "platform/process.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>
#include <thread>

namespace juliascope {
namespace {

/// This link still works when an upgrade has replaced the file.
constexpr const char* ownProgram = "/proc/self/exe";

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

Process::Process(const std::vector<std::string>& command) {
    std::array<int, 2> ends{};
    if (!output_ || !errors_ || pipe(ends.data()) != 0) {
        throw std::system_error(errno, std::generic_category(), "cannot start " + command.front());
    }
    const FileHandle childInput(fdopen(ends[0], "r"));
    input_.reset(fdopen(ends[1], "w"));
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);

    std::vector<std::string> words = command;
    const std::vector<char*> arguments = argumentList(words);
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(output_.get()), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&files, fileno(errors_.get()), STDERR_FILENO);
    const int error = posix_spawnp(&id_, arguments[0], &files, nullptr, arguments.data(), environ);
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
        ::kill(id_, SIGKILL);
    }
}

bool Process::write(std::string_view bytes) {
    return std::fwrite(bytes.data(), 1, bytes.size(), input_.get()) == bytes.size();
}

int Process::wait() {
    if (!status_) {
        input_.reset();
        int status = 0;
        while (waitpid(id_, &status, 0) < 0 && errno == EINTR) {
        }
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *status_;
}

bool Process::ended(Seconds patience) {
    input_.reset();
    siginfo_t found{};
    if (status_ || waitid(P_PID, id_, &found, WEXITED | WNOHANG | WNOWAIT) != 0 ||
        found.si_pid != 0) {
        return true;
    }
    std::this_thread::sleep_for(patience);
    return false;
}

std::string Process::output() const {
    return contentOf(output_);
}

std::string Process::errors() const {
    return contentOf(errors_);
}

fs::path programPath() {
    const fs::path file = fs::read_symlink(ownProgram);
    return fs::exists(file) ? file : ownProgram;
}

std::string programStamp() {
    std::error_code unknown;
    return fmt::format("{} {} {}", fs::read_symlink(ownProgram, unknown).string(),
                       fs::file_size(ownProgram, unknown),
                       fs::last_write_time(ownProgram, unknown).time_since_epoch().count());
}

void restartProgram(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "juliascope");
    // Above all the connection to the display, whose window would stay.
    close_range(STDERR_FILENO + 1, ~0U, CLOSE_RANGE_CLOEXEC);
    execv(programPath().c_str(), argumentList(arguments).data());
}

}  // namespace juliascope
