# slots, assign and march, and the threads that they share with the app. Desktop only.
if(EMSCRIPTEN)
  return()
endif()
# A shared libgomp would read its settings before threads.c could give them.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libgomp.a
                  OUTPUT_VARIABLE OpenMP_gomp_LIBRARY OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(OpenMP REQUIRED COMPONENTS C)
file(GLOB sources CONFIGURE_DEPENDS *.c)
tiltyard_layer(tiltyard_tools ${sources})
target_link_libraries(tiltyard_tools PUBLIC tiltyard_formats PRIVATE OpenMP::OpenMP_C)
