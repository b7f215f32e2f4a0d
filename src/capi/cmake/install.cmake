# Installs the headers, the library, and the files that find_package and pkg-config look for. Those
# name the others by relative paths, so the whole may be moved.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

file(STRINGS "${CMAKE_CURRENT_SOURCE_DIR}/Cargo.toml" version REGEX "^version = ")
string(REGEX MATCH "[0-9.]+" version "${version}")
file(RELATIVE_PATH libdir_to_includedir
  "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")

set(made "${CMAKE_CURRENT_BINARY_DIR}/install")
configure_file(cmake/gridbits-config.cmake.in "${made}/gridbits-config.cmake" @ONLY)
configure_file(cmake/gridbits.pc.in "${made}/gridbits.pc" @ONLY)
write_basic_package_version_file("${made}/gridbits-config-version.cmake"
  VERSION ${version} COMPATIBILITY SameMinorVersion)

install(DIRECTORY include/ TYPE INCLUDE)
install(FILES "${archive}" TYPE LIB)
install(FILES "${made}/gridbits.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
install(FILES "${made}/gridbits-config.cmake" "${made}/gridbits-config-version.cmake"
  "${CMAKE_CURRENT_BINARY_DIR}/gridbits-check/gridbits-target.h"
  DESTINATION "${CMAKE_INSTALL_LIBDIR}/cmake/gridbits")
