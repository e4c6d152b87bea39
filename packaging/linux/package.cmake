include(GNUInstallDirs)
set(programs "${CMAKE_INSTALL_BINDIR}")
set(manual "${CMAKE_INSTALL_DOCDIR}")
set(examples "${CMAKE_INSTALL_DATADIR}/juliascope")

# Debian wants the best compression, and no time in the header.
function(install_gzipped file name folder)
    execute_process(COMMAND_ERROR_IS_FATAL ANY
        COMMAND gzip -9n INPUT_FILE "${file}" OUTPUT_FILE "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz" DESTINATION "${folder}")
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS linux/juliascope.1 ../LICENSE ../NOTICES.md)
install_gzipped("${CMAKE_CURRENT_LIST_DIR}/juliascope.1" juliascope.1 "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES linux/juliascope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
# Only in the database that has TOML's own type. In any other, it would claim every .toml file.
install(CODE "if(CMAKE_INSTALL_PREFIX MATCHES /usr$)
    file(INSTALL [[${CMAKE_CURRENT_LIST_DIR}/juliascope.xml]]
        DESTINATION \"\${CMAKE_INSTALL_PREFIX}/share/mime/packages\")
endif()")
install(FILES linux/org.juliascope.juliascope.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
# The icon is a picture by the program, so `juliascope packaging/juliascope.png` opens its scene.
install(FILES juliascope.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps")

if(JULIASCOPE_OWN_LIBRARIES)
    set(CPACK_GENERATOR TGZ)
    set(CPACK_PACKAGE_FILE_NAME "juliascope-${PROJECT_VERSION}-linux-x86_64")
    return()
endif()

set(JULIASCOPE_MAINTAINER "The juliascope project <packages@juliascope.invalid>" CACHE STRING
    "Who makes the Debian package")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" licence)
file(READ "${PROJECT_SOURCE_DIR}/NOTICES.md" notices)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/copyright" "${licence}\n${notices}\n"
    "See also /usr/share/common-licenses/Apache-2.0, /usr/share/common-licenses/GPL-3 and\n"
    "/usr/share/common-licenses/LGPL-3.\n")
install(FILES "${CMAKE_CURRENT_BINARY_DIR}/copyright" DESTINATION "${manual}")

string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${CMAKE_CURRENT_BINARY_DIR}/changelog"
    "juliascope (${PROJECT_VERSION}) unstable; urgency=medium\n\n"
    "  * README.md says what this version does.\n\n"
    " -- ${JULIASCOPE_MAINTAINER}  ${now}\n")
install_gzipped("${CMAKE_CURRENT_BINARY_DIR}/changelog" changelog "${manual}")

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "${JULIASCOPE_MAINTAINER}")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "real-time Julia set viewer")
set(CPACK_PACKAGE_DESCRIPTION
    "OpenCL draws Julia sets straight into a texture that OpenGL shows, to a depth
of 1e-10000. It also makes posters and videos without a display.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pocl-opencl-icd | opencl-icd, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, zenity | kdialog")
