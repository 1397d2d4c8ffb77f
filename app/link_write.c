// Describing a round as NAME=VALUE pairs.
#include "app/link.h"

#include <inttypes.h>

typedef ARRAY(link_value_t) link_t;

static void add_pair(void *link, const char *name, const char *value) {
    link_value_t pair = {strdup(name), strdup(value)};
    array_require(pair.name);
    array_require(pair.value);
    ARRAY_PUSH((link_t *)link, pair);
}

static void add_number(link_t *link, const char *name, uint64_t number) {
    char text[24];
    snprintf(text, sizeof text, "%" PRIu64, number);
    add_pair(link, name, text);
}

static void copy_link(platform_t *window, link_t *link) {
    if (window) {
        platform_copy_link(window, link->items, link->count);
    }
    for (int i = 0; i < link->count; i++) {
        free((char *)link->items[i].name);
        free((char *)link->items[i].value);
    }
    ARRAY_FREE(link);
}

void copy_round_link(platform_t *window, const match_t *match) {
    const round_spec_t *spec = &match->spec;
    const game_rules_t *rules = round_rules(spec);
    link_t link = {0};
    add_pair(&link, "game", spec->game->name);
    add_pair(&link, "mode", round_mode(spec)->name);
    add_number(&link, "seed", match->outcome.seed);
    if (round_mode(spec)->levels > 0) {
        add_number(&link, "level", (uint64_t)spec->level + 1);
    }
    if (spec->players > 1 || round_mode(spec)->usual_players) {
        add_number(&link, "players", (uint64_t)spec->players);
    }
    if (rules->describe) {
        rules->describe(match->rules, add_pair, &link);
    }
    round_spec_t usual = round_spec_for(spec->game, spec->mode, spec->level, 0);
    for (int i = 0; i < rules->tuning.fields.count; i++) {
        const ty_parameter *field = &rules->tuning.fields.items[i];
        char text[PARAMETER_TEXT_SIZE];
        if (ty_parameter_get(field, &spec->tuning) != ty_parameter_get(field, &usual.tuning)) {
            add_pair(&link, field->name, format_parameter(field, &spec->tuning, text));
        }
    }
    copy_link(window, &link);
}

void copy_tournament_link(platform_t *window, uint64_t seed, int players) {
    link_t link = {0};
    add_pair(&link, "game", "tournament");
    add_number(&link, "seed", seed);
    if (players > 1) {
        add_number(&link, "players", (uint64_t)players);
    }
    copy_link(window, &link);
}
