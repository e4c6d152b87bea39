# Debian's mingw-w64, with the libraries of packaging/build-libraries. All are linked in.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
cmake_path(SET JULIASCOPE_OWN_LIBRARIES NORMALIZE
    "${CMAKE_CURRENT_LIST_DIR}/../../build-windows/libraries")
include("${CMAKE_CURRENT_LIST_DIR}/../own_libraries.cmake")
