# Gives the target gridbits::gridbits, with the archive that suits the C compiler and its flags.
# To choose one yourself, set GRIDBITS_TARGET to the name of its folder in lib/.
include("${CMAKE_CURRENT_LIST_DIR}/gridbits-target.cmake")

function(gridbits_import_from bundle)
  # The ATmega328P is of the family avr5.
  gridbits_find_targets(targets 5)
  foreach(target IN LISTS targets)
    if(EXISTS "${bundle}/lib/${target}/libgridbits.a" AND NOT TARGET gridbits::gridbits)
      message(STATUS "gridbits: using lib/${target}")
      gridbits_import(${target} "${bundle}/lib/${target}/libgridbits.a" "${bundle}/include")
    endif()
  endforeach()
endfunction()

gridbits_import_from("${CMAKE_CURRENT_LIST_DIR}/..")
if(NOT TARGET gridbits::gridbits)
  set(gridbits_FOUND FALSE)
  set(gridbits_NOT_FOUND_MESSAGE "No archive in this bundle suits the compiler and its flags. \
Set GRIDBITS_TARGET to a folder of its lib/, or build gridbits from source.")
endif()
