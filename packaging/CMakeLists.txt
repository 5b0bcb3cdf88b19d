# What `cmake --install` puts on a system, and the .deb that `cpack` makes of it.

install(TARGETS plonk)
install(FILES plonk.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../CHANGELOG.md TYPE DOC)
install(DIRECTORY ../docs TYPE DOC)
install(DIRECTORY ../assets/samples ../assets/kits DESTINATION ${CMAKE_INSTALL_DATADIR}/plonk)

if(PLONK_EDITOR)
    install(TARGETS plonk-editor)
    install(FILES plonk-editor.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES plonk-editor.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
    install(FILES plonk.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
    install(FILES ../assets/icons/plonk.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
    install(FILES ../assets/icons/plonk.png DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/128x128/apps)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME plonk)
set(CPACK_PACKAGE_CONTACT "The Plonk maintainers")
set(CPACK_PACKAGE_DESCRIPTION "Grabs tiles from IFF paint files, edits maps, collision masks and palettes, and
exports bitplanes for Amiga engines, in a window or from a Makefile.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# OpenGL and libharu are opened at run time, so they are not among the libraries that the programs are linked with.
string(REGEX REPLACE "\\.so\\.?" "" haru_package "${PLONK_HARU_FILE}")
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS libgl1 ${haru_package})
set(CPACK_DEBIAN_PACKAGE_SUGGESTS fs-uae)
include(CPack)
