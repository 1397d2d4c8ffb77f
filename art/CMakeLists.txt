# Models, clips, scenery, the palette and sounds, all built in code.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
tiltyard_layer(tiltyard_art ${sources})
target_link_libraries(tiltyard_art PUBLIC tiltyard_engine)
include(fonts.cmake)
target_include_directories(tiltyard_art INTERFACE ${CMAKE_CURRENT_BINARY_DIR})
