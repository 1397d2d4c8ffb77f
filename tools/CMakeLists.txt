# slots, assign and march, and the threads that they share with the app. Desktop only.
if(EMSCRIPTEN)
  return()
endif()
file(GLOB sources CONFIGURE_DEPENDS *.c)
tiltyard_layer(tiltyard_tools ${sources})
target_link_libraries(tiltyard_tools PUBLIC tiltyard_formats PRIVATE tiltyard_art -fopenmp)
target_compile_options(tiltyard_tools PRIVATE -fopenmp)
