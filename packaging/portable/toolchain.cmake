# conda-forge's GCC, which comes with an old glibc, and the libraries of packaging/build-libraries.
cmake_path(SET folder NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../build-portable")
set(CMAKE_C_COMPILER "${folder}/compiler/bin/x86_64-conda-linux-gnu-gcc")
set(CMAKE_CXX_COMPILER "${folder}/compiler/bin/x86_64-conda-linux-gnu-g++")
# What X11 and the drivers' loaders need in turn is up to the system that runs the program.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-static-libstdc++ -static-libgcc -Wl,--allow-shlib-undefined,--as-needed")
set(JULIASCOPE_OWN_LIBRARIES "${folder}/libraries")
include("${CMAKE_CURRENT_LIST_DIR}/../own_libraries.cmake")
