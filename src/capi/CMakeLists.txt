# With add_subdirectory, gives the target `gridbits`. To cross-compile, set GRIDBITS_TARGET to the
# Rust target and GRIDBITS_CROSS to the prefix of its binutils.
cmake_minimum_required(VERSION 3.20)

set(GRIDBITS_TARGET "" CACHE STRING "Rust target; empty for this machine")
set(GRIDBITS_CROSS "" CACHE STRING "Prefix of ld, objcopy and ar")
find_program(GRIDBITS_MAKE NAMES gmake make REQUIRED)

set(library "${CMAKE_CURRENT_BINARY_DIR}/libgridbits.a")
add_custom_target(gridbits_build
  COMMAND "${GRIDBITS_MAKE}" -C "${CMAKE_CURRENT_SOURCE_DIR}" "OUT=${CMAKE_CURRENT_BINARY_DIR}"
          "CROSS=${GRIDBITS_CROSS}" "$<$<BOOL:${GRIDBITS_TARGET}>:TARGET=${GRIDBITS_TARGET}>"
  BYPRODUCTS "${library}"
  COMMAND_EXPAND_LISTS VERBATIM)

add_library(gridbits STATIC IMPORTED GLOBAL)
add_dependencies(gridbits gridbits_build)
set_target_properties(gridbits PROPERTIES
  IMPORTED_LOCATION "${library}"
  INTERFACE_INCLUDE_DIRECTORIES "${CMAKE_CURRENT_SOURCE_DIR}/include")
