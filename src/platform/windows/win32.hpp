#pragma once

// The Windows API, and the little that every use of it needs. Only this folder includes it.

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <io.h>

#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include "platform/files.hpp"

namespace juliascope {

struct HandleCloser {
    void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// Null for both of the values by which the API says that it has failed.
inline Handle owned(HANDLE handle) {
    return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle);
}

/// The stream keeps it.
inline HANDLE handleOf(std::FILE* stream) {
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
}

inline std::error_code lastError() {
    return {static_cast<int>(GetLastError()), std::system_category()};
}

/// The program's text is UTF-8, and the API's is UTF-16. See utf8_paths.cpp.
inline std::wstring wide(std::string_view text) {
    return fs::path(text).native();
}

inline std::string narrow(std::wstring_view text) {
    return fs::path(text).string();
}

constexpr DWORD longestPath = 32768;
constexpr DWORD shareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

}  // namespace juliascope
