# libtiltyard. Each *_wide.c is compiled once for every SIMD width that the target has.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE kernels CONFIGURE_DEPENDS *_wide.c)
list(FILTER sources EXCLUDE REGEX "_wide\\.c$")

if(EMSCRIPTEN OR CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(widths 1 4)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(widths 1 4 8)
else()
  set(widths 1)
endif()

# So that the static library can go into another's shared one.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_compile_options($<$<C_COMPILER_ID:GNU>:-fno-semantic-interposition>)

function(tiltyard_library name kind)
  add_library(${name} ${kind} ${sources})
  target_include_directories(${name} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                     PRIVATE .)
  target_link_libraries(${name} PUBLIC m)
  foreach(lanes IN LISTS widths)
    target_compile_definitions(${name} PRIVATE TY_HAS_X${lanes})
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:tiltyard_x${lanes}>)
  endforeach()
endfunction()

foreach(lanes IN LISTS widths)
  add_library(tiltyard_x${lanes} OBJECT ${kernels})
  target_include_directories(tiltyard_x${lanes} PRIVATE ${PROJECT_SOURCE_DIR}/include .)
  target_compile_definitions(tiltyard_x${lanes} PRIVATE TY_LANES=${lanes})
  target_compile_options(tiltyard_x${lanes} PRIVATE $<$<EQUAL:${lanes},8>:-mavx2>)
endforeach()
if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU AND TARGET tiltyard_x8)
  # gcc takes Windows' stack to be aligned to 32 bytes, and it is only aligned to 16.
  target_compile_options(tiltyard_x8 PRIVATE -Wa,-muse-unaligned-vector-move)
endif()

tiltyard_library(tiltyard STATIC)
add_library(tiltyard::tiltyard ALIAS tiltyard)

if(TILTYARD_INSTALL)
  tiltyard_library(tiltyard_shared SHARED)
  target_compile_definitions(tiltyard_shared PRIVATE TY_BUILDING_SHARED)
  # Until version 1, a minor version may change the interface.
  set_target_properties(
    tiltyard_shared PROPERTIES OUTPUT_NAME tiltyard EXPORT_NAME shared VERSION ${PROJECT_VERSION}
                               SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
  if(MINGW)
    set_target_properties(tiltyard_shared PROPERTIES PREFIX "")
    target_link_options(tiltyard_shared PRIVATE -static-libgcc -Wl,--output-def,tiltyard.def)
  endif()
endif()

if(PROJECT_IS_TOP_LEVEL OR TILTYARD_INSTALL)
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h ${PROJECT_SOURCE_DIR}/include/*.h)
  set(script ${PROJECT_SOURCE_DIR}/cmake/two_files.cmake)
  set(folder ${PROJECT_BINARY_DIR}/two-files)
  add_custom_command(
    OUTPUT ${folder}/tiltyard.c ${folder}/tiltyard.h
    COMMAND ${CMAKE_COMMAND} -DOUTPUT=${folder} -P ${script}
    DEPENDS ${script} ${sources} ${kernels} ${headers}
    VERBATIM)
  add_custom_target(tiltyard_two_files ALL DEPENDS ${folder}/tiltyard.c)
endif()
