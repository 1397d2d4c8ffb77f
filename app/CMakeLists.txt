# The program. All but main is a library, so that tests can drive it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/viewer\\.c$")
endif()
tiltyard_layer(tiltyard_app ${sources})
target_link_libraries(tiltyard_app PUBLIC tiltyard_games)

file(GLOB_RECURSE library CONFIGURE_DEPENDS ../src/*.[ch] ../include/*.h)
set(fingerprint ${CMAKE_CURRENT_BINARY_DIR}/library_fingerprint.h)
add_custom_command(
  OUTPUT ${fingerprint}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${fingerprint} -P ${PROJECT_SOURCE_DIR}/cmake/fingerprint.cmake
  DEPENDS ${library})
target_sources(tiltyard_app PRIVATE ${fingerprint})
target_include_directories(tiltyard_app SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

add_executable(tiltyard_program main.c)
set_target_properties(tiltyard_program PROPERTIES OUTPUT_NAME tiltyard
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tiltyard_program PRIVATE tiltyard_app)
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/web/web.cmake)
  tiltyard_page(tiltyard_program)
else()
  target_link_libraries(tiltyard_program PRIVATE tiltyard_tools)
  target_compile_definitions(tiltyard_program PRIVATE TILTYARD_HAS_TOOLS)
endif()
