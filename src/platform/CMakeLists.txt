# Each header here is implemented either beside it, or once for each system in the folders below.

if(WIN32)
    set(folders windows)
elseif(APPLE)
    set(folders posix macos)
else()
    set(folders posix linux)
endif()
list(TRANSFORM folders APPEND /*.cpp)
file(GLOB sources CONFIGURE_DEPENDS *.cpp ${folders})
add_library(platform STATIC ${sources})
target_link_libraries(platform PUBLIC base PRIVATE opencl window_system ${CMAKE_DL_LIBS})
# The names in X11's headers clash with everyone's.
set_source_files_properties(linux/system.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# What the program needs besides, to be an application of this system.
add_library(application INTERFACE)

if(WIN32)
    target_link_libraries(platform PRIVATE winmm)
    # The stack is as large as Linux's, in which the limits on nesting were set.
    target_link_options(platform INTERFACE
        LINKER:--wrap=mbrtowc LINKER:--undefined=__wrap_mbrtowc LINKER:--stack=0x800000)

    set(icon "${CMAKE_CURRENT_BINARY_DIR}/juliascope.ico")
    set(JULIASCOPE_ICON "${icon}" CACHE INTERNAL "For the installer")
    find_program(PYTHON_PROGRAM python3 PATHS /usr/bin NO_DEFAULT_PATH REQUIRED)
    execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND "${PYTHON_PROGRAM}" -c
        "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).convert('RGBA').save(sys.argv[2], bitmap_format='bmp')"
        "${PROJECT_SOURCE_DIR}/packaging/juliascope.png" "${icon}")
    configure_file(windows/juliascope.rc.in juliascope.rc @ONLY)
    target_sources(application INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/juliascope.rc")
    target_link_options(application INTERFACE -mwindows)

    add_executable(launcher windows/launcher/launcher.cpp)
    target_include_directories(launcher PRIVATE ..)
    set_target_properties(launcher PROPERTIES OUTPUT_NAME juliascope SUFFIX .com)
endif()
