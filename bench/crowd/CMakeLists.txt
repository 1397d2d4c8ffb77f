find_path(detour_headers DetourCrowd.h PATH_SUFFIXES recastnavigation)
find_library(detour_library Detour)
find_library(detour_crowd_library DetourCrowd)
if(NOT detour_headers OR NOT TARGET tiltyard_tools)
  return()
endif()

add_executable(bench_crowd main.c detour.cpp ${PROJECT_SOURCE_DIR}/tests/library/crowd_scenes.c
                           ${PROJECT_SOURCE_DIR}/tests/library/crowd_referee.c)
target_include_directories(bench_crowd SYSTEM PRIVATE ${detour_headers})
target_link_libraries(bench_crowd PRIVATE tiltyard_bench_support tiltyard_tools
                                          ${detour_crowd_library} ${detour_library})
