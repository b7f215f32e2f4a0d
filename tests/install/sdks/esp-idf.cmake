# For the main/CMakeLists.txt of an ESP-IDF project, after idf_component_register().
add_subdirectory(../gridbits gridbits)
target_link_libraries(${COMPONENT_LIB} PRIVATE gridbits::gridbits)
