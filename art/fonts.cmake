# Cuts the typefaces down to the Latin letters and whatever the strings hold, and embeds them.
find_program(hb_subset hb-subset REQUIRED)
file(GLOB string_tables CONFIGURE_DEPENDS ../*/strings.inc ../games/*/strings.inc
     ../games/*/*/strings.inc)
set(all_strings ${CMAKE_CURRENT_BINARY_DIR}/all_strings.inc)
add_custom_command(
  OUTPUT ${all_strings}
  COMMAND ${CMAKE_COMMAND} -E cat ${string_tables} > ${all_strings}
  DEPENDS ${string_tables})

function(embed_font symbol file unicodes)
  find_file(${symbol}_source ${file} PATHS /usr/share/fonts /usr/local/share/fonts
            PATH_SUFFIXES truetype/lato truetype/wqy lato-fonts wqy-microhei-fonts TTF
            NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  set(subset ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.ttf)
  add_custom_command(
    OUTPUT ${subset}
    COMMAND ${hb_subset} --font-file=${${symbol}_source} --text-file=${all_strings}
            --unicodes+=${unicodes} --layout-features=kern --no-hinting --output-file=${subset}
    DEPENDS ${all_strings}
    VERBATIM)
  tiltyard_embed(tiltyard_art ${symbol} ${subset})
endfunction()

embed_font(font_regular Lato-Medium.ttf 20-7E,A0-FF,2010-2026,2190-2193)
embed_font(font_bold Lato-Heavy.ttf 20-7E,A0-17F,410-44F,2010-2026,2190-2193)
embed_font(font_chinese wqy-microhei.ttc 20)
