# Makes index.html: one page with its scripts, its icon, the program and their licences inside.
# The folder `site` gets it too, with the files that let it be installed.
#
# Emscripten's SINGLE_FILE leaves the WebAssembly unpacked, which makes the page twice the size.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  function(tiltyard_page target)
    file(GLOB_RECURSE parts CONFIGURE_DEPENDS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/*)
    set_target_properties(${target} PROPERTIES LINK_DEPENDS "${parts}")
    target_link_options(${target} PRIVATE
      -msimd128 -sENVIRONMENT=web -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sTOTAL_STACK=8MB
      -sINITIAL_MEMORY=64MB -sALLOW_MEMORY_GROWTH -sFORCE_FILESYSTEM -sEXIT_RUNTIME)
    set(licence_files ${PROJECT_SOURCE_DIR}/LICENSE ${TILTYARD_FONT_LICENCES}
        ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
    add_custom_command(TARGET ${target} POST_BUILD
      COMMAND ${CMAKE_COMMAND} "-Dlicence_files=${licence_files}"
              -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
      WORKING_DIRECTORY ${PROJECT_BINARY_DIR}
      VERBATIM)
  endfunction()
  return()
endif()

# Run as a script in the build folder, after linking.
cmake_minimum_required(VERSION 3.21)
set(web ${CMAKE_CURRENT_LIST_DIR})

function(capture variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

set(scripts storage.js files.js input.js keyboard.js link.js page.js)
list(TRANSFORM scripts PREPEND ${web}/)
capture(scripts ${CMAKE_COMMAND} -E cat ${scripts})
capture(licences ${CMAKE_COMMAND} -E cat ${licence_files})
capture(icon base64 --wrap=0 ${web}/icon.svg)
capture(program gzip -9 --no-name --stdout tiltyard.wasm COMMAND base64 --wrap=0)
file(READ tiltyard.js runtime)
configure_file(${web}/shell.html index.html @ONLY)

file(COPY ${web}/install/manifest.json ${web}/install/offline.js DESTINATION site)
file(COPY_FILE index.html site/index.html)
# A phone may crop an icon to the circle in its middle four fifths.
capture(unused rsvg-convert --background-color "#16203a" --page-width 512 --page-height 512
        --width 320 --left 96 --top 96 --output site/icon.png ${web}/icon.svg)
