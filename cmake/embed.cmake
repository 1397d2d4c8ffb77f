# Puts files inside the program.
#
# tiltyard_embed(TARGET SYMBOL FILE) adds a source that defines
#   const unsigned char SYMBOL[];  the file's bytes and a closing zero
#   const size_t SYMBOL_size;      without that zero
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  file(WRITE ${OUTPUT} "#include <stddef.h>\n"
                       "const unsigned char ${SYMBOL}[] = {${bytes}0};\n"
                       "const size_t ${SYMBOL}_size = sizeof ${SYMBOL} - 1;\n")
  return()
endif()

function(tiltyard_embed target symbol file)
  set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DINPUT=${file} -DOUTPUT=${output} -DSYMBOL=${symbol}
            -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${file}
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
