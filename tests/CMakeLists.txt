find_package(GTest REQUIRED)
find_path(MPREAL_INCLUDE_DIR mpreal.h REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(spng REQUIRED IMPORTED_TARGET spng)

add_executable(stand_in platform/stand_in.cpp)
target_link_libraries(stand_in PRIVATE platform)

file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp support/*.cpp)
if(WIN32)
    # These drive the program through X11, a shell or signals. tests/under-wine does that there.
    list(FILTER sources EXCLUDE REGEX "/tests/(program|display)/[^/]+$")
    list(FILTER sources EXCLUDE REGEX
        "/(card|desktop|explorer|faults|files|workspace_history|motion|soak|typing|user_formula|kept_work|window)_test.cpp$")
endif()
add_executable(juliascope_tests ${sources})
target_include_directories(juliascope_tests PRIVATE .)
target_link_libraries(juliascope_tests PRIVATE
    viewer bench GTest::gmock_main PkgConfig::spng nlohmann_json::nlohmann_json ZLIB::ZLIB)
target_include_directories(juliascope_tests SYSTEM PRIVATE "${MPREAL_INCLUDE_DIR}")
target_compile_options(juliascope_tests PRIVATE -O1)
# mpreal.h cannot follow MPFR's macros.
set_source_files_properties(support/exact.cpp support/exact_steps.cpp PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS MPFR_USE_NO_MACRO=)
add_dependencies(juliascope_tests juliascope stand_in)

if(WIN32)
    target_sources(juliascope_tests PRIVATE support/windows/file_times.cpp support/windows/screen.cpp)
    return()
endif()

find_package(X11 REQUIRED)
target_sources(juliascope_tests PRIVATE support/posix/file_times.cpp support/posix/screen.cpp)
target_link_libraries(juliascope_tests PRIVATE X11::X11)
# Xlib's names clash with everyone's.
set_source_files_properties(support/posix/screen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# Imitates sharing on a driver that has none, and injects faults. It is never installed.
add_library(strict_layer MODULE layer/layer.cpp layer/card.cpp layer/sharing.cpp)
target_include_directories(strict_layer PRIVATE .)
target_include_directories(strict_layer SYSTEM PRIVATE
    $<TARGET_PROPERTY:glad,INTERFACE_INCLUDE_DIRECTORIES> ${OpenCL_INCLUDE_DIRS})
target_compile_definitions(strict_layer PRIVATE CL_TARGET_OPENCL_VERSION=300)
target_link_libraries(strict_layer PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(strict_layer PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_dependencies(strict_layer glad)
add_dependencies(juliascope_tests strict_layer)

# The layer watches OpenGL through the loader's function pointers.
target_link_options(juliascope PRIVATE "LINKER:--export-dynamic-symbol=glad_gl*")
target_link_options(juliascope_tests PRIVATE "LINKER:--export-dynamic-symbol=glad_gl*")
if(TARGET zero_copy)
    target_link_options(zero_copy PRIVATE "LINKER:--export-dynamic-symbol=glad_gl*")
    add_dependencies(juliascope_tests zero_copy)
endif()

if(CMAKE_CXX_FLAGS_RELEASE MATCHES "sanitize=address")
    target_sources(juliascope PRIVATE sanitizers/keep_libraries.cpp)
    target_sources(juliascope_tests PRIVATE sanitizers/keep_libraries.cpp)
    target_sources(zero_copy PRIVATE sanitizers/keep_libraries.cpp)
endif()

# A suite's name says what it needs: Device* an OpenCL device, Program* the program too, and
# Window* a display as well. Run by hand, all use the best device and the present display.
# Tests named Thorough* build a program for each of many formulas, and are left to `ctest -C thorough`.
function(add_suite name filter)
    cmake_parse_arguments(PARSE_ARGV 2 suite "DISPLAY;THOROUGH" "" ENV)
    if(suite_THOROUGH)
        set(only CONFIGURATIONS thorough)
    endif()
    if(suite_DISPLAY)
        set(launcher "${CMAKE_CURRENT_SOURCE_DIR}/on-desktop")
    endif()
    add_test(NAME ${name} ${only}
        COMMAND ${launcher} $<TARGET_FILE:juliascope_tests> --gtest_brief=1 "--gtest_filter=${filter}")
    set(environment "XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/test-cache" JULIASCOPE_TEST_DEVICE=Portable
        "XDG_STATE_HOME=${PROJECT_BINARY_DIR}/test-state"
        "XDG_DATA_HOME=${PROJECT_BINARY_DIR}/test-data" ${suite_ENV})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1500)
endfunction()

set(layer "OPENCL_LAYERS=$<TARGET_FILE:strict_layer>")
add_suite(host "-*Device*:*Program*:*Window*")
set(on_rusticl RUSTICL_ENABLE=llvmpipe JULIASCOPE_TEST_DEVICE=rusticl)
add_suite(pocl "*Device*-*Window*:Thorough*")
add_suite(rusticl
    "*DeviceCounts*:*DeviceEdgeList*:*DeviceBoundary*:*/DeviceFormula.*:*DeviceFormulaFile*:*InFloat*:*DeviceRefinement*-*OfDeepFormulas*"
    ENV ${on_rusticl})
add_suite(program "*Program*")
add_suite(window "*Window*-*WindowUnshared*:*WindowExplorer*:*WindowSoak*:*WindowWork*:Thorough*" DISPLAY ENV ${layer})
add_suite(window-explorer "*WindowExplorer*-Thorough*" DISPLAY ENV ${layer})
add_suite(window-work "*WindowWork*" DISPLAY ENV ${layer})
add_suite(window-soak "*WindowSoak*" DISPLAY ENV ${layer})
add_suite(window-implicit-sync "*WindowSurface*" DISPLAY ENV ${layer} STRICT_LAYER=implicit-sync)
add_suite(window-unshared "*WindowUnshared*" DISPLAY)
add_suite(thorough-pocl "Thorough*" THOROUGH DISPLAY ENV ${layer})
add_suite(thorough-rusticl "*OfDeepFormulas*:*DeviceFormula*" THOROUGH ENV ${on_rusticl})
