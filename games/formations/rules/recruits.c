// Recruits walk in from the flanks or rise on free slots; spare soldiers walk off or sink.
#include "games/formations/rules/recruits.h"

#include "tiltyard/math.h"

#include <math.h>
#include <string.h>

static const float flank_gap = 2;       ///< From the outermost soldier to the nearest recruit.
static const float recruit_spacing = 1; ///< Between recruits as they appear.
static const float walk_off_distance = 4;
static const float ground_cell = 0.4f; ///< Nobody rises nearer than this to another soldier.

static void remove_oldest_leaver(parade_t *game) {
    ty_crowd_remove(game->crowd, game->leavers[game->first_leaver].unit);
    game->leaver_count--;
    game->first_leaver = game->leaver_count ? (game->first_leaver + 1) % game->capacity : 0;
}

void recruits_see_off(parade_t *game) {
    while (game->leaver_count > 0 && game->leavers[game->first_leaver].gone_at <= game->tick) {
        remove_oldest_leaver(game);
    }
}

static ty_vec2 on_ground(const parade_company_t *company, ty_vec2 point) {
    return within_world(ty_company_to_ground(company->ranks, company->report.frame, point));
}

static void enlist(parade_t *game, int index, ty_vec2 point, int64_t cue) {
    parade_company_t *company = &game->companies[index];
    ty_unit_def def = ty_unit_default();
    def.position = on_ground(company, point);
    def.facing = company->report.frame.facing;
    ty_handle unit = {0};
    // Both companies fit in the crowd, so only leavers can be filling it.
    if (ty_crowd_add(game->crowd, &def, &unit).error == TY_ERROR_FULL) {
        remove_oldest_leaver(game);
        ty_crowd_add(game->crowd, &def, &unit);
    }
    ty_company_enlist(company->ranks, unit);
    game->soldiers[unit.index] = (soldier_t){.company = index, .cue = cue};
    company->members++;
    game->risen_at = cue + APPEAR_TICKS > game->risen_at ? cue + APPEAR_TICKS : game->risen_at;
}

/// The tick at which a wave that spreads from the middle of `area` reaches `point`.
static int64_t wave_cue(const parade_t *game, extent_t area, ty_vec2 point) {
    float reach = ty_vec2_length(extent_size(area)) / 2 + 1;
    float share = ty_vec2_distance(point, extent_middle(area)) / reach;
    return game->tick + (int)(ty_clamp(share, 0, 1) * WAVE_TICKS);
}

/// Where a soldier can be put down for a slot. A heap of bodies is slow to untangle, so where most
/// slots are too close he starts from an enlarged shape or a packed square, whichever is nearer.
static ty_vec2 starting_point(const parade_company_t *company, int slot) {
    const float packed = 2 * SOLDIER_RADIUS + 0.02f;
    if (2 * company->close_slots < company->slot_count) {
        return company->slots[slot];
    }
    ty_vec2 middle = extent_middle(company->area);
    int files = (int)ceilf(sqrtf((float)company->slot_count));
    float scale = packed / fmaxf(company->close_gap, 1e-6f);
    float growth = (scale - 1) * ty_vec2_length(extent_size(company->area));
    if (company->close_gap > 0.01f && growth < packed * (float)files * sqrtf(2)) {
        return ty_vec2_lerp(middle, company->slots[slot], scale);
    }
    int row = slot / files;
    float half = (float)(files - 1) / 2;
    return (ty_vec2){middle.x + ((float)(slot % files) - half) * packed,
                     middle.y + ((float)row - half) * packed};
}

void recruits_muster(parade_t *game, int index, bool rise) {
    const parade_company_t *company = &game->companies[index];
    for (int i = 0; i < company->slot_count; i++) {
        ty_vec2 slot = starting_point(company, i);
        enlist(game, index, slot,
               rise ? wave_cue(game, company->area, slot) : game->tick - APPEAR_TICKS);
    }
}

/// Where a company's soldiers stand, leavers too, in its own frame.
static extent_t standing_area(const parade_t *game, int index) {
    ty_crowd_view units = ty_crowd_units(game->crowd);
    extent_t area = NO_EXTENT;
    for (int i = 0; i < units.count; i++) {
        if (game->soldiers[units.ids[i]].company == index) {
            extent_add(&area, parade_to_frame(game->companies[index].report.frame,
                                              (ty_vec2){units.x[i], units.z[i]}));
        }
    }
    return area;
}

/// Half go to each flank, in files about as deep as the company.
static void appear_on_flanks(parade_t *game, int index, int count) {
    extent_t standing = standing_area(game, index);
    extent_t slots = game->companies[index].area;
    int flank = (count + 1) / 2;
    int depth = (int)fmaxf(extent_size(slots).y / recruit_spacing + 1, sqrtf((float)flank));
    depth = depth < flank ? depth : flank;
    for (int i = 0; i < count; i++) {
        int file = i / 2 / depth;
        int row = i / 2 % depth;
        float out = flank_gap + (float)file * recruit_spacing;
        bool left = game->companies[index].members % 2;
        ty_vec2 point = {left ? standing.min.x - out : standing.max.x + out,
                         extent_middle(slots).y +
                             ((float)row - (float)(depth - 1) / 2) * recruit_spacing};
        enlist(game, index, point, game->tick);
    }
}

/// The bit for a cell of the ground. Cells share bits, so one may seem taken when it is free.
static uint32_t ground_bit(ty_vec2 place, int across, int along) {
    uint32_t x = (uint32_t)((int)((place.x + 2 * TY_WORLD_LIMIT) / ground_cell) + across);
    uint32_t z = (uint32_t)((int)((place.y + 2 * TY_WORLD_LIMIT) / ground_cell) + along);
    return (x * 2053 + z) % (8 * TAKEN_GROUND_BYTES);
}

static void mark_taken_ground(parade_t *game) {
    memset(game->taken_ground, 0, TAKEN_GROUND_BYTES);
    ty_crowd_view units = ty_crowd_units(game->crowd);
    for (int i = 0; i < units.count; i++) {
        for (int cell = 0; cell < 9; cell++) {
            uint32_t bit =
                ground_bit((ty_vec2){units.x[i], units.z[i]}, cell / 3 - 1, cell % 3 - 1);
            game->taken_ground[bit / 8] |= (uint8_t)(1 << bit % 8);
        }
    }
}

static bool slot_is_free(const parade_t *game, const parade_company_t *company, int slot) {
    uint32_t bit = ground_bit(on_ground(company, starting_point(company, slot)), 0, 0);
    return !(game->taken_ground[bit / 8] >> bit % 8 & 1);
}

/// Up to `count` rise, spread evenly over the slots that nobody stands on.
static void rise_on_free_slots(parade_t *game, int index, int count) {
    const parade_company_t *company = &game->companies[index];
    mark_taken_ground(game);
    int free_slots = 0;
    for (int i = 0; i < company->slot_count; i++) {
        free_slots += slot_is_free(game, company, i);
    }
    count = count < free_slots ? count : free_slots;
    for (int i = 0, owed = 0; i < company->slot_count; i++) {
        owed += slot_is_free(game, company, i) ? count : 0;
        if (owed > 0 && owed >= free_slots) {
            owed -= free_slots;
            ty_vec2 slot = starting_point(company, i);
            enlist(game, index, slot, wave_cue(game, company->area, slot));
        }
    }
}

void recruits_call_up(parade_t *game, int index) {
    const parade_company_t *company = &game->companies[index];
    if (company->slot_count - company->members > MOST_WALKING_IN) {
        rise_on_free_slots(game, index, company->slot_count - company->members);
    }
    if (company->slot_count > company->members) {
        appear_on_flanks(game, index, company->slot_count - company->members);
    }
}

/// Whether a soldier can walk straight out from the middle without pushing through the ranks.
static bool outside_ranks(extent_t slots, ty_vec2 point) {
    ty_vec2 from_middle = ty_vec2_sub(point, extent_middle(slots));
    ty_vec2 size = extent_size(slots);
    return 2 * fabsf(from_middle.x) > size.x || 2 * fabsf(from_middle.y) > size.y;
}

static void send_away(parade_t *game, int index, ty_handle unit, const extent_t *wave) {
    parade_company_t *company = &game->companies[index];
    ty_unit body = {0};
    ty_crowd_get(game->crowd, unit, &body);
    ty_vec2 point = parade_to_frame(company->report.frame, body.position);
    soldier_t *record = &game->soldiers[unit.index];
    record->leaving = true;
    record->cue = wave ? wave_cue(game, *wave, point) : game->tick;
    if (!wave && outside_ranks(company->area, point)) {
        ty_vec2 away = ty_vec2_normalize(ty_vec2_sub(point, extent_middle(company->area)));
        point = ty_vec2_add(point, ty_vec2_scale(away, walk_off_distance));
        record->cue += WAVE_TICKS;
    }
    ty_company_dismiss(company->ranks, unit);
    ty_crowd_send(game->crowd, unit, on_ground(company, point), (ty_vec2){0});
    int place = (game->first_leaver + game->leaver_count++) % game->capacity;
    game->leavers[place] = (leaver_t){.unit = unit, .gone_at = record->cue + APPEAR_TICKS};
    company->members--;
}

void recruits_dismiss(parade_t *game, int index, bool everyone) {
    const parade_company_t *company = &game->companies[index];
    bool many = everyone || company->members - company->slot_count > MOST_WALKING_IN;
    extent_t standing = standing_area(game, index);
    // Members who are dismissed keep their places in the list until the company's next step.
    ty_member_span members = ty_company_members(company->ranks);
    for (int i = 0; i < members.count; i++) {
        ty_member member = members.items[i];
        if (everyone || member.slot == TY_NO_SLOT) {
            send_away(game, index, member.unit, many ? &standing : NULL);
        }
    }
}
