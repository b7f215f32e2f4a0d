# For the CMakeLists.txt of a Zephyr application, after find_package(Zephyr) and project().
add_subdirectory(gridbits)
target_link_libraries(app PRIVATE gridbits::gridbits)
