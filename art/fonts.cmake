# Cuts the typefaces down to the Latin letters and whatever the strings hold, and embeds them.
find_program(hb_subset hb-subset REQUIRED)
find_program(fc_list fc-list REQUIRED)
set(top ${PROJECT_SOURCE_DIR})
file(GLOB string_tables CONFIGURE_DEPENDS ${top}/*/strings.inc ${top}/games/*/strings.inc
     ${top}/games/*/*/strings.inc)
set(all_strings ${CMAKE_CURRENT_BINARY_DIR}/all_strings.inc)
add_custom_command(
  OUTPUT ${all_strings}
  COMMAND ${CMAKE_COMMAND} -E cat ${string_tables} > ${all_strings}
  DEPENDS ${string_tables})

function(embed_font symbol postscript_name unicodes)
  execute_process(COMMAND ${fc_list} "--format=%{file};" :postscriptname=${postscript_name}
                  OUTPUT_VARIABLE files)
  string(REGEX MATCH "[^;]+\.tt[cf]" file "${files}")
  if(NOT file)
    message(FATAL_ERROR "The TrueType font ${postscript_name} is not installed.")
  endif()
  set(subset ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.ttf)
  add_custom_command(
    OUTPUT ${subset}
    COMMAND ${hb_subset} --font-file=${file} --text-file=${all_strings}
            --unicodes+=${unicodes} --layout-features=kern --no-hinting --output-file=${subset}
    DEPENDS ${all_strings}
    VERBATIM)
  tiltyard_embed(tiltyard_art ${symbol} ${subset})
endfunction()

embed_font(font_regular Lato-Medium 20-7E,A0-FF,2010-2026,2190-2193)
embed_font(font_bold Lato-Heavy 20-7E,A0-17F,410-44F,2010-2026,2190-2193)
embed_font(font_chinese WenQuanYiMicroHei 20)

# Whatever holds the fonts must carry their licences. Debian keeps them in doc and common-licenses,
# and Fedora, Arch and openSUSE in licenses.
set(share /usr/share)
file(GLOB licences ${share}/doc/fonts-lato/copyright ${share}/doc/fonts-wqy-microhei/copyright
     ${share}/licenses/*lato*/* ${share}/licenses/*wqy-microhei*/*
     ${share}/common-licenses/Apache-2.0 ${share}/licenses/spdx/Apache-2.0.txt)
set(TILTYARD_FONT_LICENCES ${licences}
    CACHE STRING "The licence files of the fonts that the game embeds")
if(NOT TILTYARD_FONT_LICENCES)
  message(WARNING "The fonts' licences were not found. Name them in TILTYARD_FONT_LICENCES before "
                  "you pass on the game or the page.")
endif()
