include(GNUInstallDirs)

set(manual "${CMAKE_CURRENT_BINARY_DIR}/juliascope.1.gz")
file(ARCHIVE_CREATE OUTPUT "${manual}" PATHS "${CMAKE_CURRENT_SOURCE_DIR}/juliascope.1"
    FORMAT raw COMPRESSION GZip)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS juliascope.1)

install(TARGETS juliascope)
install(FILES "${manual}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES juliascope.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
# The icon is a picture by the program, so `juliascope packaging/juliascope.png` opens its scene.
install(FILES juliascope.png DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/256x256/apps")
install(FILES ../README.md ../NOTICES.md ../LICENSE TYPE DOC)
install(DIRECTORY ../assets/tours ../assets/formulas DESTINATION "${CMAKE_INSTALL_DATADIR}/juliascope")
install(DIRECTORY ../docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}")
set(CPACK_PACKAGE_CONTACT "The juliascope project")
set(CPACK_PACKAGE_DESCRIPTION
    "OpenCL draws Julia sets straight into a texture that OpenGL shows, to a depth
of 1e-10000. It also makes posters and videos without a display.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are loaded at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "pocl-opencl-icd | opencl-icd, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ffmpeg, zenity | kdialog")
include(CPack)
