# slots, assign and march, and the threads that they share with the app. Desktop only.
if(EMSCRIPTEN)
  return()
endif()
find_package(OpenMP REQUIRED COMPONENTS C)
file(GLOB sources CONFIGURE_DEPENDS *.c)
tiltyard_layer(tiltyard_tools ${sources})
target_link_libraries(tiltyard_tools PUBLIC tiltyard_formats PRIVATE OpenMP::OpenMP_C)
