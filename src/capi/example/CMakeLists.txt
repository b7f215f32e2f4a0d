cmake_minimum_required(VERSION 3.20)
project(wolves C)

add_subdirectory(.. gridbits)
add_executable(wolves wolves.c)
target_link_libraries(wolves PRIVATE gridbits)
