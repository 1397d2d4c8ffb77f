// The parade's commands: formations, marches, the second company and the walls.
#include "games/formations/parade/rules/commands.h"

#include "games/formations/parade/rules/companies.h"
#include "games/formations/parade/rules/presets.h"

static const float company_gap = 10; ///< Metres between the front ranks, when the second comes.

/// Leaves nothing of what came before, so that a retry is exactly a new parade.
static void clear(parade_t *game) {
    ty_crowd_clear(game->crowd);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        parade_company_t *company = &game->companies[i];
        *company = (parade_company_t){
            .ranks = company->ranks, .capacity = company->capacity, .slots = company->slots};
        ty_company_clear(company->ranks);
    }
    game->tick = game->risen_at = 0;
    game->track = (parade_track_t){0};
    game->field = (field_plan_t){0};
    game->walls = (parade_walls_t){0};
    game->pace = PACE_1X;
    game->matching = TY_MATCH_NEAREST;
    game->selected = game->first_leaver = game->leaver_count = 0;
}

/// Changes `formation` as the command asks, and returns its count. 0 if the company cannot take it.
static int take_formation(parade_t *game, parade_company_t *company,
                          const company_command_t *command, ty_formation *formation) {
    ty_formation next = *formation;
    int count = command_apply_formation(command, &next) ? parade_slot_count(company, &next) : 0;
    game->events.refused |= !count;
    if (count && memcmp(&next.mask.mask, &formation->mask.mask, sizeof(ty_mask)) != 0) {
        memcpy(company->words, command->words, sizeof company->words - 1);
    }
    *formation = count ? next : *formation;
    return count;
}

static ty_vec2 middle_at(const parade_company_t *company, ty_frame frame) {
    return frame_to_ground(frame, extent_middle(company->area));
}

/// Moves a frame backward until the company stands clear of the site.
static ty_frame clear_of_site(const parade_t *game, const parade_company_t *company,
                              ty_frame frame) {
    const int max_metres = 2000;
    ty_frame moved = frame;
    for (int back = 0; back < max_metres && site_meets(&game->field, moved, company->area);
         back++) {
        moved.position = frame_to_ground(frame, (ty_vec2){0, -(float)(back + 1)});
    }
    return moved;
}

/// Where the second company stands to face the first.
static ty_frame facing_first(const parade_t *game) {
    const parade_company_t *first = &game->companies[0], *second = &game->companies[1];
    ty_vec2 ahead = {extent_middle(first->area).x + extent_middle(second->area).x,
                     first->area.max.y + company_gap + second->area.max.y};
    ty_frame frame = first->report.order;
    return clear_of_site(
        game, second, (ty_frame){frame_to_ground(frame, ahead), ty_vec2_scale(frame.facing, -1)});
}

/// Unless the command says otherwise, the first company is a box at the origin, and the second is
/// a copy of the first, cut down to its own capacity.
static void add_company(parade_t *game, int index, const company_command_t *command) {
    parade_company_t *company = &game->companies[index];
    ty_formation formation = ty_formation_default();
    formation.seed = game->seed;
    memset(company->words, 0, sizeof company->words);
    if (command->shape) {
        take_formation(game, company, command, &formation);
    } else if (index > 0) {
        ty_formation copy = game->companies[0].formation;
        if (game->companies[0].units > company->capacity) {
            pick_shape(&copy, copy.shape, company->capacity, company->capacity);
        }
        formation = parade_slot_count(company, &copy) ? copy : formation;
        memcpy(company->words, game->companies[0].words, sizeof company->words);
    }
    company_set_slots(company, &formation);
    ty_frame frame = index > 0 ? facing_first(game) : (ty_frame){.facing = PARADE_FRONT};
    if (command->march) {
        frame.position = command->order.position;
        frame.facing = direction_or(command->order.facing, frame.facing);
    }
    company_deploy(game, index, frame, index > 0);
    game->events.reformed |= index > 0;
}

static void march(parade_t *game, parade_company_t *company, ty_frame order) {
    game->events.ordered |= !ty_company_order(company->ranks, order).error;
}

static void command_company(parade_t *game, parade_company_t *company,
                            const company_command_t *command) {
    if (command->shape) {
        ty_formation next = company->formation;
        int count = take_formation(game, company, command, &next);
        if (count && !same_formation(&next, &company->formation)) {
            company->formation = next;
            company->units = count;
            company->stale = game->events.reformed = true;
        }
    }
    if (command->march) {
        march(game, company, command->order);
    }
}

/// Each marches straight at the other, until its middle is where the other's was.
static void trade_places(parade_t *game) {
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        parade_company_t *company = &game->companies[i];
        const parade_company_t *other = &game->companies[1 - i];
        ty_vec2 goal = middle_at(other, other->report.order);
        ty_vec2 way = ty_vec2_sub(goal, middle_at(company, company->report.order));
        ty_frame order = {goal, direction_or(way, company->report.order.facing)};
        march(game, company, frame_centred_on(order, company->area));
    }
}

/// With no site of its own it goes in front of the company that takes commands, and the other
/// company is drawn up again beyond it if need be.
static void build_field(parade_t *game, const parade_intent_t *intent) {
    const parade_company_t *company = &game->companies[game->selected];
    bool sited = intent->site.scale > 0;
    game->field.walls = (wall_layout_t)(intent->walls - 1);
    game->field.site =
        sited ? site_checked(intent->site) : site_before(company->report.frame, company->area);
    game->walls = lay_walls(&game->field);
    expect_ok(ty_crowd_set_obstacles(game->crowd, game->walls.items, game->walls.count));
    game->events.walls_changed = true;
    parade_company_t *other = &game->companies[1 - game->selected];
    if (!sited && other->units > 0 && site_meets(&game->field, other->report.frame, other->area)) {
        company_set_slots(other, &other->formation);
        company_deploy(game, 1 - game->selected, clear_of_site(game, other, other->report.frame),
                       true);
    }
}

void commands_apply(parade_t *game, const parade_intent_t *intent) {
    bool begins = intent->retry || game->tick == 0;
    if (begins) {
        clear(game);
    }
    if (intent->matching && intent->matching != CHOICE(game->matching)) {
        game->matching = (ty_company_matching)(intent->matching - 1);
        for (int i = 0; i < PARADE_COMPANIES; i++) {
            game->companies[i].stale = game->companies[i].units > 0;
        }
    }
    game->pace = intent->pace ? (parade_pace_t)(intent->pace - 1) : game->pace;
    int count = intent->companies ? intent->companies : parade_company_count(game);
    game->selected = count == 1 ? 0 : intent->company ? intent->company - 1 : game->selected;
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        const company_command_t *command = i == game->selected ? &intent->own : &intent->other;
        bool present = game->companies[i].units > 0;
        if (i < count && present) {
            command_company(game, &game->companies[i], command);
        } else if (i < count) {
            add_company(game, i, command);
        } else if (present) {
            company_disband(game, i);
        }
    }
    if (intent->walls && (intent->walls != CHOICE(game->field.walls) || intent->site.scale > 0)) {
        build_field(game, intent);
    }
    if (begins) {
        game->initial = parade_plan(game);
    }
    if (intent->cross && count == 2) {
        trade_places(game);
    }
}
