// The parade's commands: formations, marches, the second company and the field.
#include "games/formations/parade/rules/commands.h"

#include "games/formations/parade/rules/companies.h"
#include "games/formations/parade/rules/presets.h"

#include <math.h>

static const float company_gap = 10; ///< Metres between the front ranks, when the second comes.

/// Leaves nothing of what came before, so that a retry is exactly a new parade.
static void clear(parade_t *game) {
    game->field.plan = (field_plan_t){0};
    field_rebuild(&game->field);
    ty_crowd_clear(game->crowd);
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        parade_company_t *company = &game->companies[i];
        *company = (parade_company_t){
            .ranks = company->ranks, .capacity = company->capacity, .slots = company->slots};
        ty_company_clear(company->ranks);
    }
    game->tick = game->risen_at = 0;
    game->track = (parade_track_t){0};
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

/// Moves a frame backward until the company stands clear of the site.
static ty_frame clear_of_site(const parade_t *game, const parade_company_t *company,
                              ty_frame frame) {
    const int max_metres = 2000;
    ty_frame moved = frame;
    for (int back = 0; back < max_metres && site_meets(&game->field.plan, moved, company->area);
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
    ty_frame frame = parade_destination(first);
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
        bool taken = company_march(company, command->order, command->queue);
        game->events.ordered |= taken;
        game->events.queue_full |= !taken;
    }
}

/// Each marches straight at the other, until its middle is where the other's was.
static void trade_places(parade_t *game) {
    ty_vec2 middles[PARADE_COMPANIES];
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        middles[i] = frame_to_ground(parade_destination(&game->companies[i]),
                                     extent_middle(game->companies[i].area));
    }
    for (int i = 0; i < PARADE_COMPANIES; i++) {
        parade_company_t *company = &game->companies[i];
        ty_frame order = {middles[1 - i], direction_or(ty_vec2_sub(middles[1 - i], middles[i]),
                                                       company->report.frame.facing)};
        game->events.ordered |=
            company_march(company, frame_centred_on(order, company->area), false);
    }
}

/// A site that was given, made valid, or else the one in front of the company that takes commands.
static site_t site_for(const parade_t *game, site_t given) {
    const parade_company_t *company = &game->companies[game->selected];
    site_t valid = {{given.frame.position, direction_or(given.frame.facing, PARADE_FRONT)},
                    fmaxf(given.scale, 1)};
    return given.scale > 0 ? valid : site_before(company->report.frame, company->area);
}

/// The other company is drawn up again beyond a new layout that it would be standing on, unless
/// the layout came with a site of its own.
static void change_layouts(parade_t *game, const parade_intent_t *intent) {
    field_plan_t *plan = &game->field.plan;
    bool walls =
        intent->walls && (intent->walls != CHOICE(plan->walls) || intent->wall_site.scale > 0);
    bool ground =
        intent->ground && (intent->ground != CHOICE(plan->ground) || intent->ground_site.scale > 0);
    bool painted = intent->painted[0].radius > 0;
    if (!walls && !ground && !painted) {
        return;
    }
    field_plan_t fitted = {0};
    if (walls) {
        plan->walls = (wall_layout_t)(intent->walls - 1);
        fitted.wall_site = plan->wall_site = site_for(game, intent->wall_site);
        fitted.walls = intent->wall_site.scale > 0 ? WALLS_NONE : plan->walls;
    }
    if (ground) {
        plan->ground = (ground_layout_t)(intent->ground - 1);
        fitted.ground_site = plan->ground_site = site_for(game, intent->ground_site);
        fitted.ground = intent->ground_site.scale > 0 ? GROUND_FIELD : plan->ground;
    }
    if (painted) {
        memcpy(plan->painted, intent->painted, sizeof plan->painted);
        plan->painted_count = MAX_PAINTED_WALLS; // The empty ones drop out.
    }
    field_rebuild(&game->field);
    game->events.field_changed = true;
    parade_company_t *other = &game->companies[1 - game->selected];
    if (other->units > 0 && site_meets(&fitted, other->report.frame, other->area)) {
        company_set_slots(other, &other->formation);
        company_deploy(game, 1 - game->selected, clear_of_site(game, other, other->report.frame),
                       true);
    }
}

static void use_brush(parade_t *game, const parade_intent_t *intent) {
    if (intent->brush == BRUSH_PAINT) {
        game->events.painted = field_paint(&game->field, intent->dab);
        game->events.out_of_walls = !game->events.painted;
    } else if (intent->brush == BRUSH_RUB && intent->dab.radius > 0) {
        game->events.rubbed = field_rub_out(&game->field, intent->dab);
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
    change_layouts(game, intent);
    use_brush(game, intent);
    if (begins) {
        game->initial = parade_plan(game);
    }
    if (intent->cross && count == 2) {
        trade_places(game);
    }
}
