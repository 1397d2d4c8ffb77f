cmake_minimum_required(VERSION 3.21)
project(tiltyard VERSION 0.2.0 LANGUAGES C
        DESCRIPTION "Four small 3D games and the gameplay library that runs them")

option(TILTYARD_GAMES "Build the games and tools as well as the library" ${PROJECT_IS_TOP_LEVEL})
option(TILTYARD_INSTALL "Add the shared library, and the rules to install and package"
       ${PROJECT_IS_TOP_LEVEL})
option(TILTYARD_TESTS "Build the tests, which need cmocka" OFF)
option(TILTYARD_BENCH "Build the benchmarks, which need their peers" OFF)
option(TILTYARD_STRICT "Treat warnings as errors" OFF)
set(TILTYARD_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(cmake/compiler.cmake)
add_subdirectory(src)

if(TILTYARD_GAMES)
  include(cmake/embed.cmake)
  include(cmake/headers.cmake)
  set(layers formats engine art games tools app)
  if(WIN32)
    set(layers formats tools packaging/windows)
  endif()
  foreach(layer IN LISTS layers)
    add_subdirectory(${layer})
  endforeach()
endif()

if(TILTYARD_INSTALL)
  add_subdirectory(packaging)
endif()

if(TILTYARD_TESTS)
  enable_testing()
  add_subdirectory(examples)
  add_subdirectory(tests)
endif()

if(TILTYARD_BENCH)
  add_subdirectory(bench)
endif()
