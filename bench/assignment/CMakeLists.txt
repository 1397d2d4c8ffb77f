add_executable(bench_assignment main.c peer.c ${PROJECT_SOURCE_DIR}/tests/library/point_sets.c)
target_compile_definitions(bench_assignment PRIVATE PEER_SCRIPT="${CMAKE_CURRENT_SOURCE_DIR}/peer.py")
target_link_libraries(bench_assignment PRIVATE tiltyard_bench_support)
