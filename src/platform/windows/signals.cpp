#include "platform/signals.hpp"

#include "platform/windows/win32.hpp"

#include <fmt/format.h>

#include <atomic>
#include <csignal>

namespace juliascope {
namespace {

constexpr int hangUpSignal = 1;
constexpr int alarmSignal = 14;

/// A handler takes no context, so what it needs has to be static.
struct Heard {
    std::atomic<int> request = 0;
    std::atomic<DWORD> crashCode = 0;
    std::atomic<bool> crashMayEnd = false;
};

Heard& heard() {
    static Heard state;
    return state;
}

/// Windows calls it on a new thread.
BOOL WINAPI onConsoleEvent(DWORD event) {
    const bool byKey = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    heard().request = byKey ? SIGINT : hangUpSignal;
    if (!byKey) {
        // The console is closing, and the process ends as soon as this returns.
        Sleep(INFINITE);
    }
    return TRUE;
}

/// Holds the crashed thread still while another does what a handler may not.
void holdCrash(DWORD code) {
    heard().crashCode = code;
    for (int waits = 0; waits < 1000 && !heard().crashMayEnd; ++waits) {
        Sleep(10);
    }
}

LONG WINAPI onException(EXCEPTION_POINTERS* exception) {
    holdCrash(exception->ExceptionRecord->ExceptionCode);
    return EXCEPTION_EXECUTE_HANDLER;
}

void onAbort(int number) {
    holdCrash(STATUS_FATAL_APP_EXIT);
    endBySignal(number);
}

void CALLBACK onDeadline(PTP_CALLBACK_INSTANCE /*call*/, void* /*context*/, PTP_TIMER /*timer*/) {
    endBySignal(alarmSignal);
}

}  // namespace

struct Signals::Listener {
    LPTOP_LEVEL_EXCEPTION_FILTER earlierFilter = SetUnhandledExceptionFilter(onException);
    void (*earlierOnAbort)(int) = std::signal(SIGABRT, onAbort);
    std::atomic<int>& request = heard().request;
};

Signals::Signals() : listener_(std::make_unique<Listener>()) {
    SetConsoleCtrlHandler(onConsoleEvent, TRUE);
}

Signals::~Signals() {
    SetConsoleCtrlHandler(onConsoleEvent, FALSE);
    SetUnhandledExceptionFilter(listener_->earlierFilter);
    static_cast<void>(std::signal(SIGABRT, listener_->earlierOnAbort));
}

int Signals::takeRequest() {
    return listener_->request.exchange(0);
}

std::optional<std::string> Signals::heldCrash() {
    if (heard().crashCode == 0 || heard().crashMayEnd) {
        return std::nullopt;
    }
    return fmt::format("exception {:#010x}", heard().crashCode.load());
}

void Signals::reclaimCrashes() {
    SetUnhandledExceptionFilter(onException);
}

void Signals::letCrashEnd() {
    heard().crashMayEnd = true;
}

void endBySignal(int number) {
    endWithStatus(128 + number);
}

void endWithStatus(int status) {
    // Every other way tells the drivers first, and one of those may be what is stuck.
    TerminateProcess(GetCurrentProcess(), status);
    std::_Exit(status);
}

void setDeadline(unsigned seconds) {
    // NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
    static TP_TIMER* const timer = CreateThreadpoolTimer(onDeadline, nullptr, nullptr);
    // In tenths of a microsecond. A negative time counts from now.
    const auto due = static_cast<std::uint64_t>(-10'000'000LL * seconds);
    FILETIME time{static_cast<DWORD>(due), static_cast<DWORD>(due >> 32)};
    SetThreadpoolTimer(timer, seconds == 0 ? nullptr : &time, 0, 0);
}

}  // namespace juliascope
