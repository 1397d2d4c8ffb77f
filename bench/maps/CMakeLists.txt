find_path(detour_headers DetourCrowd.h PATH_SUFFIXES recastnavigation)
find_library(recast_library Recast)
find_library(detour_library Detour)
find_library(detour_crowd_library DetourCrowd)
if(NOT detour_headers OR NOT TARGET tiltyard_tools)
  return()
endif()

add_executable(bench_maps main.c grounds.c limits.c made.c marches.c routes.c recast.cpp
                          ${PROJECT_SOURCE_DIR}/tests/library/map_referee.c)
target_include_directories(bench_maps SYSTEM PRIVATE ${detour_headers})
target_link_libraries(bench_maps PRIVATE tiltyard_bench_support tiltyard_tools ${recast_library}
                                         ${detour_crowd_library} ${detour_library})
