cmake_minimum_required(VERSION 3.20)
project(examples C)

add_subdirectory(../../../src/capi gridbits)

foreach(example IN ITEMS display micromouse route wolves)
  add_executable(${example} ${example}.c)
  target_link_libraries(${example} PRIVATE gridbits::gridbits)
  # Without this, the whole library goes into the program.
  if(NOT APPLE AND NOT MSVC)
    target_link_options(${example} PRIVATE LINKER:--gc-sections)
  endif()
endforeach()
