cmake_minimum_required(VERSION 3.25)
project(juliascope VERSION 2.0.0 LANGUAGES C CXX DESCRIPTION "A real-time Julia set viewer")

option(JULIASCOPE_TESTS "Build the tests" OFF)
option(JULIASCOPE_FUZZ "Build the target for libFuzzer, which needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

add_subdirectory(third_party)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
add_subdirectory(src)
add_subdirectory(examples)
add_subdirectory(packaging)

if(JULIASCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

if(JULIASCOPE_FUZZ)
    add_executable(formula_fuzzer tests/fuzz/formula_fuzzer.cpp)
    target_link_libraries(formula_fuzzer PRIVATE formula)
    target_link_options(formula_fuzzer PRIVATE -fsanitize=fuzzer)
elseif(JULIASCOPE_TESTS)
    # So that the compiler and the linter see it.
    add_library(formula_fuzzer OBJECT tests/fuzz/formula_fuzzer.cpp)
    target_link_libraries(formula_fuzzer PRIVATE formula)
endif()
