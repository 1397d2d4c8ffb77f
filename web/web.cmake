# Links the program as index.html: one page with its scripts, icon and WebAssembly inside.
function(tiltyard_page target)
  set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
  set(scripts "\"use strict\";\n")
  foreach(name storage files keyboard link page)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${folder}/${name}.js)
    file(READ ${folder}/${name}.js script)
    string(APPEND scripts "${script}")
  endforeach()
  file(READ ${folder}/icon.svg icon HEX)
  string(REGEX REPLACE "(..)" "%\\1" icon ${icon})
  # The fonts inside the page must travel with their licences.
  file(GLOB licence_files ${PROJECT_SOURCE_DIR}/LICENSE /usr/share/doc/fonts-lato/copyright
       /usr/share/doc/fonts-wqy-microhei/copyright /usr/share/common-licenses/Apache-2.0)
  execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${licence_files} OUTPUT_VARIABLE licences)
  set(shell ${CMAKE_CURRENT_BINARY_DIR}/shell.html)
  configure_file(${folder}/shell.html ${shell} @ONLY)

  set_target_properties(${target} PROPERTIES
    OUTPUT_NAME index SUFFIX .html RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}
    LINK_DEPENDS ${shell})
  target_link_options(${target} PRIVATE
    --shell-file=${shell} -msimd128 -sSINGLE_FILE -sMINIFY_HTML=0 -sENVIRONMENT=web
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB
    -sINITIAL_MEMORY=64MB -sFORCE_FILESYSTEM -sEXIT_RUNTIME)
endfunction()
