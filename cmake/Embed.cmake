# embed_files(<target> NAME PATH [NAME PATH ...]) compiles files into <target>, where
# base/resources.hpp finds them by name. Each file is its own object, so an edit rebuilds little.
# Run as a script, this file converts one of them.

if(CMAKE_SCRIPT_MODE_FILE)
    file(READ "${INPUT}" hex HEX)
    string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
    file(WRITE "${OUTPUT}"
        "extern const char ${SYMBOL}[] = \"${escaped}\";\n"
        "extern const unsigned ${SYMBOL}_size = sizeof ${SYMBOL} - 1;\n")
    return()
endif()

function(embed_files target)
    set(folder "${CMAKE_CURRENT_BINARY_DIR}/embedded")
    while(ARGN)
        list(POP_FRONT ARGN name path)
        string(MAKE_C_IDENTIFIER "embedded_${name}" symbol)
        add_custom_command(
            OUTPUT "${folder}/${symbol}.cpp"
            COMMAND "${CMAKE_COMMAND}" "-DINPUT=${path}" "-DOUTPUT=${folder}/${symbol}.cpp"
                    "-DSYMBOL=${symbol}" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            DEPENDS "${path}" "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
            COMMENT "Embedding ${name}"
            VERBATIM)
        target_sources(${target} PRIVATE "${folder}/${symbol}.cpp")
        string(APPEND declarations
            "extern const char ${symbol}[];\nextern const unsigned ${symbol}_size;\n")
        string(APPEND entries "        {\"${name}\", {${symbol}, ${symbol}_size}},\n")
    endwhile()
    file(CONFIGURE OUTPUT "${folder}/index.cpp" CONTENT [[
#include "base/resources.hpp"
@declarations@
std::span<const juliascope::Resource> juliascope::allResources() {
    static const Resource all[] = {
@entries@    };
    return all;
}
]] @ONLY)
    target_sources(${target} PRIVATE "${folder}/index.cpp")
endfunction()
