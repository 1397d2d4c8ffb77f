# What `cmake --install` and `cpack` deliver.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS tiltyard tiltyard_shared EXPORT tiltyard
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ../include/tiltyard TYPE INCLUDE)
install(DIRECTORY ${PROJECT_BINARY_DIR}/two-files DESTINATION ${CMAKE_INSTALL_DATADIR}/tiltyard)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../LICENSE TYPE DOC RENAME copyright)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/tiltyard)
write_basic_package_version_file(tiltyard-config-version.cmake COMPATIBILITY SameMajorVersion)
install(EXPORT tiltyard NAMESPACE tiltyard:: FILE tiltyard-config.cmake
        DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tiltyard-config-version.cmake
        DESTINATION ${package_folder})

# Paths start from the .pc file itself, so that an unpacked tarball works anywhere.
file(RELATIVE_PATH headers_from_libraries ${CMAKE_INSTALL_FULL_LIBDIR}
     ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(tiltyard.pc.in tiltyard.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/tiltyard.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TILTYARD_GAMES)
  install(TARGETS tiltyard_program)
  install(FILES tiltyard.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ../web/icon.svg RENAME tiltyard.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

  # The fonts are inside the program, so their licences go with it.
  foreach(licence IN LISTS TILTYARD_FONT_LICENCES)
    string(REGEX REPLACE "/copyright$" "" name ${licence})
    string(REGEX REPLACE ".*/(doc|(common-)?licenses)/" "" name ${name})
    string(REPLACE "/" "-" name ${name})
    install(FILES ${licence} DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${name})
  endforeach()

  # libepoxy opens these at run time, so dpkg-shlibdeps cannot see them.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1")
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
  set(CPACK_PACKAGE_CONTACT "The Tiltyard project")
  set(CPACK_PACKAGE_DESCRIPTION
      "Battle, pickup, archery and formations, and libtiltyard: triggers, projectiles,\n"
      "animation timing, routes, slot assignment and crowds for games in C.")
  string(JOIN "" CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
  include(CPack)
endif()
