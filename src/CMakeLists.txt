# Each folder is a library, and should include only those that it names here.
function(add_layer name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_library(${name} STATIC ${sources})
    target_link_libraries(${name} ${ARGN})
endfunction()

include("${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
file(GLOB_RECURSE embedded_names CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
    "${PROJECT_SOURCE_DIR}/kernels/*" "${PROJECT_SOURCE_DIR}/shaders/*"
    "${PROJECT_SOURCE_DIR}/assets/*")
set(embedded font "${JULIASCOPE_FONT}")
foreach(name IN LISTS embedded_names)
    list(APPEND embedded "${name}" "${PROJECT_SOURCE_DIR}/${name}")
endforeach()
add_library(embedded STATIC)
embed_files(embedded ${embedded})
target_include_directories(embedded PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_options(embedded PRIVATE -Wno-overlength-strings)

add_layer(base PUBLIC embedded fmt::fmt Threads::Threads PRIVATE nlohmann_json::nlohmann_json)
add_subdirectory(platform)
add_layer(numbers PUBLIC base mpc)
add_layer(formula PUBLIC numbers)
add_layer(scene PUBLIC formula PRIVATE glm::glm)
add_layer(dynamics PUBLIC scene)
add_layer(travel PUBLIC dynamics)
add_layer(formats PUBLIC dynamics platform PRIVATE tomlplusplus::tomlplusplus ZLIB::ZLIB PkgConfig::isal stb_headers)
# It holds stb_image, whose names and macros no other file should see.
set_source_files_properties(formats/outputs/rgb_picture.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_layer(surprise PUBLIC formats travel)
add_layer(compute PUBLIC platform opencl)
add_layer(render PUBLIC dynamics compute PRIVATE stb_headers)
add_layer(display PUBLIC compute glad glfw)
add_layer(export PUBLIC formats render travel)
add_layer(viewer PUBLIC export display surprise PRIVATE dear_imgui nlohmann_json::nlohmann_json)
add_layer(bench PUBLIC viewer)

# For kernels/params.h, which the host shares with the kernels.
target_include_directories(render PUBLIC "${PROJECT_SOURCE_DIR}")

file(GLOB commands CONFIGURE_DEPENDS commands/*.cpp)
add_executable(juliascope ${commands})
target_link_libraries(juliascope PRIVATE application viewer bench CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(juliascope PRIVATE JULIASCOPE_VERSION="${PROJECT_VERSION}")
