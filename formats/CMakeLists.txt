# Reading and writing text, for the tools, the games and the app.
file(GLOB sources CONFIGURE_DEPENDS *.c)
tiltyard_layer(tiltyard_formats ${sources})
tiltyard_header_package(tiltyard_formats stb/stb_image.h)
