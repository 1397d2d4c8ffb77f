# The program. All but main is a library, so that tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/viewer[^/]*(/[^/]*)?\\.c$")
endif()
tiltyard_layer(tiltyard_app ${sources})
target_link_libraries(tiltyard_app PUBLIC tiltyard_games)

add_executable(tiltyard_program main.c)
set_target_properties(tiltyard_program PROPERTIES OUTPUT_NAME tiltyard
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tiltyard_program PRIVATE tiltyard_app)
if(NOT EMSCRIPTEN)
  target_link_libraries(tiltyard_app PUBLIC tiltyard_tools)
  target_compile_definitions(tiltyard_program PRIVATE TILTYARD_HAS_TOOLS)
endif()
