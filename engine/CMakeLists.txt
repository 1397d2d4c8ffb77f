# The engine. Each folder adds its own sources, assets and dependencies to the one target.
tiltyard_layer(tiltyard_engine)
tiltyard_header_package(tiltyard_engine cglm/cglm.h)
tiltyard_header_package(tiltyard_engine stb/stb_truetype.h)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS input/*.c render/*.c ui/*.c audio/*.c)
target_sources(tiltyard_engine PRIVATE rect.c utf8.c ${sources})
foreach(part platform render audio)
  include(${part}/${part}.cmake)
endforeach()
