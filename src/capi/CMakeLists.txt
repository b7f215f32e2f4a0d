# Builds the library with cargo, and gives the target gridbits::gridbits. It serves add_subdirectory
# and FetchContent, and it installs the files that find_package and pkg-config look for.
cmake_minimum_required(VERSION 3.20)
set(is_top_level OFF)
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(gridbits C)
  set(is_top_level ON)
endif()

set(GRIDBITS_TARGET "" CACHE STRING "Rust target; empty to match the C compiler")
set(GRIDBITS_AVR_CPU "" CACHE STRING "An AVR's -mmcu, if that is not in CMAKE_C_FLAGS")
set(GRIDBITS_CROSS "" CACHE STRING "Prefix of the GNU tools; empty for the toolchain's own")
option(GRIDBITS_INSTALL "Install gridbits" ${is_top_level})
find_program(GRIDBITS_CARGO NAMES $ENV{CARGO} cargo HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
find_program(GRIDBITS_RUSTC NAMES $ENV{RUSTC} rustc HINTS "$ENV{HOME}/.cargo/bin" REQUIRED)
execute_process(COMMAND "${GRIDBITS_RUSTC}" --print host-tuple --print sysroot
  OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\r\n]+" printed "${printed}")
list(POP_FRONT printed host sysroot)

include(cmake/gridbits-target.cmake)
list(TRANSFORM GRIDBITS_AVR_CPU PREPEND -mmcu= OUTPUT_VARIABLE mmcu)
gridbits_preprocess(avr "#ifdef __AVR_DEVICE_NAME__\n__AVR_ARCH__ __AVR_DEVICE_NAME__\n#endif" ${mmcu})
list(APPEND avr 0)
list(POP_FRONT avr avr_family avr_cpu)
gridbits_find_targets(targets ${avr_family})
if(NOT targets AND NOT CMAKE_CROSSCOMPILING AND NOT DEFINED condition_${host})
  set(targets ${host})
elseif(NOT targets OR (targets STREQUAL "avr-none" AND NOT avr_cpu))
  message(FATAL_ERROR "gridbits cannot tell which Rust target suits this compiler: "
    "set GRIDBITS_TARGET, and for an AVR also GRIDBITS_AVR_CPU")
endif()
list(GET targets 0 target)
message(STATUS "gridbits: building for ${target}")

set(cc ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER})
list(GET cc 0 cc)
set(tools "${cc}" "${CMAKE_LINKER}" "${CMAKE_OBJCOPY}" "${CMAKE_OBJDUMP}" "${CMAKE_AR}")
if(GRIDBITS_CROSS)
  set(tools gcc ld objcopy objdump ar)
  list(TRANSFORM tools PREPEND "${GRIDBITS_CROSS}")
endif()
# The linker that comes with rustup's Rust serves every CPU.
find_program(GRIDBITS_RUST_LLD rust-lld PATHS "${sysroot}/lib/rustlib/${host}/bin"
  NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
if(GRIDBITS_RUST_LLD)
  list(TRANSFORM tools REPLACE ".+" "${GRIDBITS_RUST_LLD}" AT 1)
endif()

set(work "${CMAKE_CURRENT_BINARY_DIR}/CMakeFiles")
set(target_dir "${CMAKE_CURRENT_BINARY_DIR}/cargo")
if(DEFINED ENV{CARGO_TARGET_DIR})
  get_filename_component(target_dir "$ENV{CARGO_TARGET_DIR}" ABSOLUTE)
endif()
set(archive_name "${CMAKE_STATIC_LIBRARY_PREFIX}gridbits${CMAKE_STATIC_LIBRARY_SUFFIX}")
set(archive "${CMAKE_CURRENT_BINARY_DIR}/${archive_name}")

# Cargo knows what is out of date, so the recipe runs in every build.
add_custom_target(gridbits_build ALL
  COMMAND "${GRIDBITS_RUSTC}" --edition 2024 recipe/main.rs -o "${work}/recipe.exe"
  COMMAND "${CMAKE_COMMAND}" -E env "CARGO_TARGET_AVR_NONE_RUSTFLAGS=-Ctarget-cpu=${avr_cpu}"
          "${work}/recipe.exe" ${target} . "${target_dir}" "${work}" "${GRIDBITS_CARGO}" ${tools}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${work}/libgridbits.a" "${archive}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" BYPRODUCTS "${archive}" USES_TERMINAL VERBATIM)
gridbits_import(${target} "${archive}" "${CMAKE_CURRENT_SOURCE_DIR}/include")
add_dependencies(gridbits::gridbits gridbits_build)

if(GRIDBITS_INSTALL)
  include(cmake/install.cmake)
endif()
