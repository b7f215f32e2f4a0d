# For the CMakeLists.txt of a Pico SDK project, after pico_sdk_init() and add_executable(program ...).
add_subdirectory(gridbits)
target_link_libraries(program pico_stdlib gridbits::gridbits)
