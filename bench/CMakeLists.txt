# Each folder is one benchmark. A folder whose peer is not installed makes no target, so that the
# others still configure; its `run` script installs the peer first.
enable_language(CXX)

tiltyard_layer(tiltyard_bench_support support/bench.c)

function(bench_beside_bullet name)
  find_package(Bullet QUIET)
  if(BULLET_FOUND)
    add_executable(${name} ${ARGN})
    target_include_directories(${name} SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
    target_link_libraries(${name} PRIVATE tiltyard_bench_support ${BULLET_LIBRARIES})
  endif()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
