# A game's rules and bot, in games/NAME/rules, link with the library alone.
file(GLOB rules CONFIGURE_DEPENDS */rules/*.c */*/rules/*.c)
tiltyard_layer(tiltyard_rules ${rules})

if(TARGET tiltyard_art)
  file(GLOB stages CONFIGURE_DEPENDS */*.c */*/*.c)
  list(FILTER stages EXCLUDE REGEX "/rules/[^/]*$")
  tiltyard_layer(tiltyard_games ${stages})
  target_link_libraries(tiltyard_games PUBLIC tiltyard_rules tiltyard_art tiltyard_formats)
endif()
