# A game of its own, which uses an installed libtiltyard and SDL2.
cmake_minimum_required(VERSION 3.21)
project(siege LANGUAGES C)

find_package(tiltyard 0.1 REQUIRED)
find_package(SDL2 REQUIRED)

add_executable(siege siege.c)
target_link_libraries(siege PRIVATE tiltyard::tiltyard SDL2::SDL2)
