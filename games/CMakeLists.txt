# A game's rules and bot, in games/NAME/rules, link with the library alone.
file(GLOB rules CONFIGURE_DEPENDS */rules/*.c)
if(rules)
  tiltyard_layer(tiltyard_rules ${rules})
endif()

file(GLOB stages CONFIGURE_DEPENDS */*.c)
if(stages AND TARGET tiltyard_art)
  tiltyard_layer(tiltyard_games ${stages})
  target_link_libraries(tiltyard_games PUBLIC $<TARGET_NAME_IF_EXISTS:tiltyard_rules> tiltyard_art tiltyard_formats)
endif()
