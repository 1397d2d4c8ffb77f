add_executable(bench_features commands.c driver.c files.c main.c parade.c
                              ${PROJECT_SOURCE_DIR}/tests/app/hands.c)
target_link_libraries(bench_features PRIVATE tiltyard_bench_support tiltyard_app tiltyard_tools)
