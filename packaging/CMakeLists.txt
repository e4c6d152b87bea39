# What is installed, and the packages that scripts/package makes of it.

set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_VENDOR "The juliascope project")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# Each sets `programs`, `manual` and `examples` to the folders for those.
if(WIN32)
    include(windows/package.cmake)
else()
    include(linux/package.cmake)
endif()

install(TARGETS juliascope DESTINATION "${programs}")
install(FILES ../README.md ../CHANGELOG.md ../NOTICES.md DESTINATION "${manual}")
install(DIRECTORY ../docs DESTINATION "${manual}")
install(DIRECTORY ../assets/tours ../examples/formulas DESTINATION "${examples}")

# A static build holds other people's libraries. Their licences go with it, and so does all that
# the LGPL's users need to link it with a GMP, MPFR or MPC of their own.
if(JULIASCOPE_OWN_LIBRARIES)
    install(FILES ../LICENSE DESTINATION "${manual}")
    install(DIRECTORY "${JULIASCOPE_OWN_LIBRARIES}/licences" DESTINATION "${manual}")
    install(DIRECTORY "${JULIASCOPE_OWN_LIBRARIES}/built/download/" DESTINATION "${manual}/sources"
        FILES_MATCHING PATTERN "gmp_*" PATTERN "mpfr4_*" PATTERN "mpclib3_*" PATTERN unpacked EXCLUDE)
    set(own_source "${CMAKE_CURRENT_BINARY_DIR}/juliascope-${PROJECT_VERSION}.tar.gz")
    install(CODE "execute_process(COMMAND_ERROR_IS_FATAL ANY WORKING_DIRECTORY [[${PROJECT_SOURCE_DIR}]]
        COMMAND tar -czf [[${own_source}]] --owner=0 --group=0 CMakeLists.txt CMakePresets.json LICENSE
        CHANGELOG.md NOTICES.md README.md assets cmake docs examples kernels packaging scripts shaders src tests third_party)")
    install(FILES "${own_source}" DESTINATION "${manual}/sources")
endif()

if(JULIASCOPE_OWN_LIBRARIES AND NOT WIN32)
    # That compiler has every program look for libraries in the compiler's own folder.
    install(CODE [[file(RPATH_REMOVE FILE "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/bin/juliascope")]])
endif()

include(CPack)
