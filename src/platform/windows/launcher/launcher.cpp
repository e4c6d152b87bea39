// juliascope.com, which a command prompt prefers to juliascope.exe. A prompt does not wait for a
// program with windows, nor learn its exit status. It does for this one, which runs the other.

#include "platform/windows/win32.hpp"

#include <cstdio>

namespace {

/// The program shares the console, so it hears Ctrl-C itself, and may take a moment to tidy up.
BOOL WINAPI keepWaiting(DWORD /*event*/) {
    return TRUE;
}

}  // namespace

int main() {
    using juliascope::longestPath;
    std::wstring program(longestPath, L'\0');
    program.resize(GetModuleFileNameW(nullptr, program.data(), longestPath));
    program.replace(program.rfind(L'.'), std::wstring::npos, L".exe");

    SetConsoleCtrlHandler(keepWaiting, TRUE);
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(program.c_str(), GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr,
                       nullptr, &start, &started) == FALSE) {
        static_cast<void>(std::fputs(
            "juliascope: cannot start juliascope.exe, which belongs beside this file\n", stderr));
        return 1;
    }
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}
