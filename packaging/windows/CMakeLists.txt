# The tools as a Windows program, made with mingw-w64. Of the games' art it takes only the fonts,
# for formations that spell words.
set(top ${PROJECT_SOURCE_DIR})
tiltyard_layer(tiltyard_art ${top}/art/lettering.c ${top}/art/theme.c ${top}/engine/utf8.c
               ${top}/engine/ui/font.c ${top}/engine/ui/stb.c system_text.c)
tiltyard_header_package(tiltyard_art cglm/cglm.h)
tiltyard_header_package(tiltyard_art stb/stb_truetype.h)
include(${top}/art/fonts.cmake)

target_compile_definitions(tiltyard_formats PRIVATE getc_unlocked=getc)

enable_language(RC)
add_executable(tiltyard_program main.c tiltyard.rc)
set_target_properties(tiltyard_program PROPERTIES OUTPUT_NAME tiltyard
                                                  RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(tiltyard_program PRIVATE tiltyard_tools -static -Wl,--stack,8388608)
