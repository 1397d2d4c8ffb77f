# Reading and writing text, for the tools, the games and the app. Only the tools read points, so
# the browser build needs no libcsv.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "(points_reader|trips_reader|csv_row)\\.c$")
tiltyard_layer(tiltyard_formats ${sources})
tiltyard_header_package(tiltyard_formats stb/stb_image.h)

if(NOT EMSCRIPTEN)
  find_library(csv_library csv REQUIRED)
  target_sources(tiltyard_formats PRIVATE points_reader.c trips_reader.c csv_row.c)
  target_link_libraries(tiltyard_formats PRIVATE ${csv_library})
endif()
