# The engine. Each folder adds its own sources, assets and dependencies to the one target.
tiltyard_layer(tiltyard_engine)

# Header-only packages are reached through links, since a browser build must not see the rest of
# the system's headers.
set(links ${CMAKE_CURRENT_BINARY_DIR}/packages)
file(MAKE_DIRECTORY ${links})
foreach(header cglm/cglm.h stb/stb_truetype.h)
  cmake_path(GET header PARENT_PATH package)
  find_path(${package}_include ${header} PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${package}_include}/${package} ${links}/${package} SYMBOLIC)
endforeach()
target_include_directories(tiltyard_engine SYSTEM PUBLIC ${links})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS input/*.c render/*.c ui/*.c audio/*.c)
target_sources(tiltyard_engine PRIVATE rect.c ${sources})
foreach(part platform render audio)
  include(${part}/${part}.cmake)
endforeach()
