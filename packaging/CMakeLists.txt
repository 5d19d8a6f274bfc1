# What `cmake --install` puts where. No path is fixed until then, since it may be given another prefix.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS orrery_shared orrery_static EXPORT orrery INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/orrery TYPE INCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/doc/orrery)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/orrery)
write_basic_package_version_file(orrery-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT orrery NAMESPACE orrery:: FILE orrery-targets.cmake DESTINATION ${package_folder})
install(FILES orrery-config.cmake ${CMAKE_CURRENT_BINARY_DIR}/orrery-config-version.cmake
  DESTINATION ${package_folder})

set(pc_prefix "\${prefix}")
cmake_path(APPEND pc_prefix ${CMAKE_INSTALL_LIBDIR} OUTPUT_VARIABLE pc_libdir)
cmake_path(APPEND pc_prefix ${CMAKE_INSTALL_INCLUDEDIR} OUTPUT_VARIABLE pc_includedir)
configure_file(orrery.pc.in orrery.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/orrery.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
install(SCRIPT fit_to_prefix.cmake)
install(CODE "fit_pkg_config([[${CMAKE_INSTALL_LIBDIR}/pkgconfig]])")

if(NOT ORRERY_PROGRAM)
  return()
endif()

# Plain `make` builds this, which leaves out the tests of a folder that has them.
add_custom_target(installable)
add_dependencies(installable orrery orrery_shared orrery_static)

set(share ${CMAKE_INSTALL_DATAROOTDIR})
set(units lib/systemd/system) # whatever the library folder is called
install(TARGETS orrery)
install(FILES orrery.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES completion/orrery.bash DESTINATION ${share}/bash-completion/completions RENAME orrery)
install(FILES completion/_orrery DESTINATION ${share}/zsh/site-functions)
install(FILES completion/orrery.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES orrery.desktop DESTINATION ${share}/applications)
install(FILES ${PROJECT_SOURCE_DIR}/web/icons/icon.svg
  DESTINATION ${share}/icons/hicolor/scalable/apps RENAME orrery.svg)
install(FILES orrery.service DESTINATION ${units})
install(CODE "fit_launchers([[${CMAKE_INSTALL_BINDIR}]] [[${share}/applications]] [[${units}]])")

# The manual keeps its layout, so that its links to the example and the nginx site still lead there.
set(page_build ${PROJECT_BINARY_DIR})
if(ORRERY_PAGE_FROM)
  set(page_build ${ORRERY_PAGE_FROM})
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CONTRIBUTING.md ${page_build}/site/licences.txt
  DESTINATION ${share}/doc/orrery)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${share}/doc/orrery)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/examples DESTINATION ${share}/doc/orrery USE_SOURCE_PERMISSIONS
  PATTERN __pycache__ EXCLUDE)
install(FILES nginx.conf nginx-nodes.conf orrery.service DESTINATION ${share}/doc/orrery/packaging)

if(top_level)
  include(debian/package.cmake)
endif()
