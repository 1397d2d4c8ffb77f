find_package(Bullet QUIET)
if(NOT BULLET_FOUND)
  return()
endif()

add_executable(bench_parts main.c bullet.cpp)
target_include_directories(bench_parts SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(bench_parts PRIVATE tiltyard_bench_support ${BULLET_LIBRARIES})
