# Each folder is one benchmark. A folder whose peer is not installed returns without a target, so
# that the others still configure; its `run` script installs the peer first.
enable_language(CXX)

tiltyard_layer(tiltyard_bench_support support/bench.c)

file(GLOB folders CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
