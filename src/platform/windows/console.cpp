#include "platform/console.hpp"

#include "platform/windows/win32.hpp"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>
#include <shlobj.h>
#include <timeapi.h>

#include <span>

namespace juliascope {
namespace {

bool isConnected(DWORD standardHandle) {
    return GetFileType(GetStdHandle(standardHandle)) != FILE_TYPE_UNKNOWN;
}

/// A stream that has been sent to a file or a pipe stays there. One that can go nowhere must still
/// take what is written.
void connect(std::FILE* stream, bool wasConnected, bool hasConsole) {
    if (!wasConnected) {
        // Not every freopen takes a stream that has never had a file.
        stream->_file = _wopen(hasConsole ? L"CONOUT$" : L"NUL", _O_RDWR);
    }
    // Scripts get the same bytes as on other systems.
    static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
}

std::vector<std::string> commandLine() {
    int count = 0;
    const std::unique_ptr<LPWSTR, decltype(&LocalFree)> words(
        CommandLineToArgvW(GetCommandLineW(), &count), LocalFree);
    std::vector<std::string> arguments;
    for (const wchar_t* word : std::span(words.get(), count).subspan(1)) {
        arguments.push_back(narrow(word));
    }
    return arguments;
}

void goToPictures() {
    PWSTR folder = nullptr;
    if (SUCCEEDED(SHGetKnownFolderPath(FOLDERID_Pictures, 0, nullptr, &folder))) {
        SetCurrentDirectoryW(folder);
    }
    CoTaskMemFree(folder);
}

}  // namespace

std::vector<std::string> startUp(int /*count*/, char** /*arguments*/) {
    // A formula's trial may crash, and must not wait for a dialog about it to be closed.
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
    // Otherwise the shortest wait is a whole frame.
    timeBeginPeriod(1);

    // This is a program with windows, for which no console is opened. It borrows its starter's.
    const bool hasOutput = isConnected(STD_OUTPUT_HANDLE);
    const bool hasErrors = isConnected(STD_ERROR_HANDLE);
    const bool hasConsole = AttachConsole(ATTACH_PARENT_PROCESS) != FALSE;
    static_cast<void>(_setmode(_fileno(stdin), _O_BINARY));
    connect(stdout, hasOutput, hasConsole);
    connect(stderr, hasErrors, hasConsole);
    static_cast<void>(std::setvbuf(stderr, nullptr, _IONBF, 0));

    std::vector<std::string> arguments = commandLine();
    if (arguments.empty() && !hasConsole && !hasErrors) {
        // The Start menu begins in the program's own folder, where nothing can be saved.
        goToPictures();
    }
    return arguments;
}

bool errorsGoToTerminal() {
    DWORD mode = 0;
    return GetConsoleMode(handleOf(stderr), &mode) != FALSE;
}

void showIfUnheard(std::string_view error) {
    const DWORD type = GetFileType(handleOf(stderr));
    STARTUPINFOW start{};
    GetStartupInfoW(&start);
    const bool isRedirected = type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE ||
                              (start.dwFlags & STARTF_USESTDHANDLES) != 0;
    if (!isRedirected && !errorsGoToTerminal()) {
        MessageBoxW(nullptr, wide(error).c_str(), L"juliascope", MB_OK | MB_ICONERROR);
    }
}

}  // namespace juliascope
