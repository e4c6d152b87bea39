// A child for the tests of processes. Under the name ffmpeg, it copies its input to the file that
// its last argument names, for systems where the real one is not at hand.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <csignal>
#include <thread>

#include "platform/console.hpp"
#include "platform/disk.hpp"
#include "platform/output_file.hpp"
#include "platform/process.hpp"
#include "platform/shutdown_guard.hpp"

namespace juliascope {
namespace {

void print(std::FILE* file, std::string_view bytes) {
    static_cast<void>(std::fwrite(bytes.data(), 1, bytes.size(), file));
    static_cast<void>(std::fflush(file));
}

void copyInput(std::FILE* to) {
    std::array<char, 4096> block{};
    while (const std::size_t size = std::fread(block.data(), 1, block.size(), stdin)) {
        print(to, {block.data(), size});
    }
}

/// In the middle of writing one file, and with a plan to save another.
void crashAtWork(const fs::path& folder) {
    const ShutdownGuard guard;
    const ShutdownGuard::Duty duty({.save = [&] { writeFile(folder / "saved", "work"); }});
    OutputFile unfinished(folder / "unfinished");
    unfinished.write("half");
    std::thread([] { __builtin_trap(); }).join();
}

/// After a compiler has taken the handlers of crashes away.
void crashInFormula(const fs::path& folder) {
    const ShutdownGuard guard;
    const ShutdownGuard::Duty duty({.save = [&] { writeFile(folder / "saved", "work"); }});
    static_cast<void>(std::signal(SIGILL, SIG_DFL));
    const ShutdownGuard::FormulaRun run("mine.cl");
    std::thread([] { __builtin_trap(); }).join();
}

int act(const std::vector<std::string>& arguments) {
    if (programPath().stem() == "ffmpeg") {
        std::error_code error;
        const std::string name = arguments.back().substr(std::string_view("file:").size());
        copyInput(openBinary(name, Opening::Write, error).get());
    } else if (arguments.at(0) == "list") {
        print(stdout, fmt::format("{}", fmt::join(arguments, "|")));
    } else if (arguments.at(0) == "copy") {
        copyInput(stdout);
        print(stderr, "copied");
        return 3;
    } else if (arguments.at(0) == "crash") {
        crashAtWork(arguments.at(1));
    } else if (arguments.at(0) == "crash-in-formula") {
        crashInFormula(arguments.at(1));
    } else if (arguments.at(0) == "write") {
        OutputFile file(arguments.at(1));
        print(stdout, "started");
        copyInput(stdout);
        file.commit();
    } else {
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
    return 0;
}

}  // namespace
}  // namespace juliascope

int main(int argc, char** argv) {
    return juliascope::act(juliascope::startUp(argc, argv));
}
