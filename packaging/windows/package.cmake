set(programs bin) # CPack's installer can put no other folder on the PATH.
set(manual .)
set(examples .)
install(TARGETS launcher DESTINATION bin)

set(CPACK_GENERATOR ZIP NSIS)
set(CPACK_PACKAGE_FILE_NAME "juliascope-${PROJECT_VERSION}-windows-x86_64")
set(CPACK_PACKAGE_INSTALL_DIRECTORY juliascope)
set(CPACK_PACKAGE_INSTALL_REGISTRY_KEY juliascope)
set(CPACK_PACKAGE_EXECUTABLES juliascope juliascope)
set(CPACK_CREATE_DESKTOP_LINKS juliascope)
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")

set(CPACK_NSIS_DEFINES "Target amd64-unicode")
set(CPACK_NSIS_INSTALL_ROOT "$PROGRAMFILES64")
set(CPACK_NSIS_MANIFEST_DPI_AWARE ON)
set(CPACK_NSIS_MENU_LINKS docs "The manual")
set(CPACK_NSIS_INSTALLED_ICON_NAME "bin\\juliascope.exe")
set(CPACK_NSIS_MUI_ICON "${JULIASCOPE_ICON}")
set(CPACK_NSIS_MUI_UNIICON "${JULIASCOPE_ICON}")
set(CPACK_NSIS_ENABLE_UNINSTALL_BEFORE_INSTALL ON)
set(CPACK_NSIS_MODIFY_PATH ON)

# Other programs own these endings, so it only joins their lists under "Open with".
set(kind "juliascope.file")
set(CPACK_NSIS_EXTRA_INSTALL_COMMANDS
    "WriteRegStr HKCR '${kind}\\shell\\open\\command' '' '\"$INSTDIR\\bin\\juliascope.exe\" \"%1\"'\n")
set(CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS "DeleteRegKey HKCR '${kind}'\n")
foreach(ending toml png kfr par xpf)
    string(APPEND CPACK_NSIS_EXTRA_INSTALL_COMMANDS
        "WriteRegStr HKCR '.${ending}\\OpenWithProgids' '${kind}' ''\n")
    string(APPEND CPACK_NSIS_EXTRA_UNINSTALL_COMMANDS
        "DeleteRegValue HKCR '.${ending}\\OpenWithProgids' '${kind}'\n")
endforeach()
