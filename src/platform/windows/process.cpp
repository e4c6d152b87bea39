#include "platform/process.hpp"

#include "platform/windows/win32.hpp"

#include <array>
#include <random>

#include "platform/signals.hpp"

namespace juliascope {
namespace {

constexpr int killedStatus = 128 + 9;
constexpr int crashedStatus = 128 + 11;

/// So that the C library of the other program takes it apart into the same words.
std::wstring commandLineOf(const std::vector<std::string>& words) {
    std::string line;
    for (const std::string& word : words) {
        line += line.empty() ? "\"" : " \"";
        // Backslashes are special only in front of a quotation mark.
        std::size_t backslashes = 0;
        for (const char letter : word) {
            if (letter == '"') {
                line.append(backslashes + 1, '\\');
            }
            backslashes = letter == '\\' ? backslashes + 1 : 0;
            line += letter;
        }
        line.append(backslashes, '\\').push_back('"');
    }
    return wide(line);
}

/// Standard input, output and errors.
using Streams = std::array<HANDLE, 3>;

/// The child inherits only these, so that it holds no other child's pipe open.
bool startWith(Streams streams, std::wstring line, PROCESS_INFORMATION& started) {
    for (HANDLE stream : streams) {
        SetHandleInformation(stream, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
    std::vector<std::byte> room(size);
    auto* attributes = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(room.data());
    InitializeProcThreadAttributeList(attributes, 1, 0, &size);
    const std::unique_ptr<_PROC_THREAD_ATTRIBUTE_LIST, decltype(&DeleteProcThreadAttributeList)>
        owner(attributes, DeleteProcThreadAttributeList);
    UpdateProcThreadAttribute(attributes, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams.data(),
                              sizeof streams, nullptr, nullptr);
    STARTUPINFOEXW start{.StartupInfo = {.cb = sizeof start,
                                         .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                                         .hStdInput = streams[0],
                                         .hStdOutput = streams[1],
                                         .hStdError = streams[2]},
                         .lpAttributeList = attributes};
    return CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE,
                          EXTENDED_STARTUPINFO_PRESENT | CREATE_NO_WINDOW, nullptr, nullptr,
                          &start.StartupInfo, &started) != FALSE;
}

/// What is in it ends when this process does, however that happens.
Handle newJob() {
    Handle job = owned(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

}  // namespace

/// A file that a child prints to, and that goes when its last handle does.
class Transcript {
public:
    Transcript() {
        const fs::path path = fs::temp_directory_path() /
                              ("juliascope-" + std::to_string(std::random_device()()) + ".txt");
        writer_ = owned(CreateFileW(path.c_str(), GENERIC_WRITE, shareAll, nullptr, CREATE_NEW,
                                    FILE_FLAG_DELETE_ON_CLOSE, nullptr));
        // It has a position of its own, so reading does not move the child's.
        reader_ = owned(
            CreateFileW(path.c_str(), GENERIC_READ, shareAll, nullptr, OPEN_EXISTING, 0, nullptr));
    }

    [[nodiscard]] HANDLE writer() const { return writer_.get(); }

    [[nodiscard]] std::string text() const {
        std::string text(GetFileSize(reader_.get(), nullptr), '\0');
        OVERLAPPED fromStart{};
        DWORD size = 0;
        ReadFile(reader_.get(), text.data(), static_cast<DWORD>(text.size()), &size, &fromStart);
        return text.substr(0, size);
    }

private:
    Handle writer_;
    Handle reader_;
};

struct Process::Child {
    Handle input;
    Transcript output;
    Transcript errors;
    Handle job = newJob();
    Handle process;
};

Process::Process(const std::vector<std::string>& command) : child_(std::make_unique<Child>()) {
    // Programs are looked for beside this one and on the PATH, and not among the user's files.
    SetEnvironmentVariableW(L"NoDefaultCurrentDirectoryInExePath", L"1");
    constexpr DWORD pipeBytes = 1 << 20;
    HANDLE reading = nullptr;
    HANDLE writing = nullptr;
    const bool hasPipe = CreatePipe(&reading, &writing, nullptr, pipeBytes) != FALSE;
    const Handle childInput = owned(reading);
    child_->input = owned(writing);
    PROCESS_INFORMATION started{};
    if (!hasPipe || !startWith({reading, child_->output.writer(), child_->errors.writer()},
                               commandLineOf(command), started)) {
        const std::error_code error = lastError();
        throw std::system_error(error, "cannot start " + command.front());
    }
    CloseHandle(started.hThread);
    child_->process = owned(started.hProcess);
    AssignProcessToJobObject(child_->job.get(), started.hProcess);
}

Process::~Process() {
    kill();
    wait();
}

void Process::kill() const {
    // The job holds what the child has started too, such as the real program behind a shortcut.
    TerminateJobObject(child_->job.get(), killedStatus);
    TerminateProcess(child_->process.get(), killedStatus);
}

bool Process::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
        DWORD written = 0;
        if (WriteFile(child_->input.get(), bytes.data(), size, &written, nullptr) == FALSE) {
            return false;
        }
        bytes.remove_prefix(written);
    }
    return true;
}

int Process::wait() {
    if (!status_) {
        child_->input.reset();
        WaitForSingleObject(child_->process.get(), INFINITE);
        DWORD status = 0;
        GetExitCodeProcess(child_->process.get(), &status);
        // After a crash, it is the code of the exception.
        status_ = status >> 28 == 0xC ? crashedStatus : static_cast<int>(status & 0xFF);
    }
    return *status_;
}

bool Process::ended(Seconds patience) {
    child_->input.reset();
    return WaitForSingleObject(child_->process.get(),
                               static_cast<DWORD>(patience.count() * 1000)) != WAIT_TIMEOUT;
}

std::string Process::output() const {
    return child_->output.text();
}

std::string Process::errors() const {
    return child_->errors.text();
}

int Process::id() const {
    return static_cast<int>(GetProcessId(child_->process.get()));
}

fs::path programPath() {
    std::wstring path(longestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), longestPath));
    return path;
}

/// A process cannot be replaced here, so this one ends as soon as the new one has started.
void restartProgram(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), programPath().string());
    std::wstring line = commandLineOf(arguments);
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &start,
                       &started) != FALSE) {
        endWithStatus(0);
    }
}

}  // namespace juliascope
