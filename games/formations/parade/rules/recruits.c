// Recruits walk in from the flanks or rise on free slots; spare soldiers walk off or sink.
#include "games/formations/parade/rules/recruits.h"

#include <math.h>

enum {
    MAX_PASSED_OVER = 4000
};

static const float flank_gap = 2;       ///< From the outermost soldier to the nearest recruit.
static const float recruit_spacing = 1; ///< Between recruits as they appear.
static const float walk_off_distance = 4;
static const float cell_size = 0.4f; ///< Nobody rises nearer than this to another soldier.

static void remove_oldest_leaver(parade_t *game) {
    expect_ok(ty_crowd_remove(game->crowd, game->leavers[game->first_leaver].unit));
    game->leaver_count--;
    game->first_leaver = game->leaver_count ? (game->first_leaver + 1) % game->capacity : 0;
}

void recruits_remove_departed(parade_t *game) {
    while (game->leaver_count > 0 && game->leavers[game->first_leaver].gone_at <= game->tick) {
        remove_oldest_leaver(game);
    }
}

/// Whether a soldier can stand at a point of a company's frame, and not in water or a wall.
static bool is_open(const parade_t *game, const parade_company_t *company, ty_vec2 point) {
    ty_vec2 place = frame_to_ground(company->report.frame, point);
    return game->field.features.count == 0 ||
           ty_map_is_clear(game->field.map, place, place, SOLDIER_RADIUS);
}

static void enlist(parade_t *game, int index, ty_vec2 point, int64_t start_tick) {
    parade_company_t *company = &game->companies[index];
    ty_unit_def def = ty_unit_default();
    def.position = frame_to_ground(company->report.frame, point);
    def.facing = company->report.frame.facing;
    ty_handle unit = {0};
    // Both companies fit in the crowd, so only leavers can be filling it.
    if (ty_crowd_add(game->crowd, &def, &unit).error == TY_ERROR_FULL) {
        remove_oldest_leaver(game);
        expect_ok(ty_crowd_add(game->crowd, &def, &unit));
    }
    expect_ok(ty_company_enlist(company->ranks, unit));
    game->soldiers[unit.index] = (soldier_t){.company = index, .start_tick = start_tick};
    company->members++;
    game->risen_at =
        start_tick + APPEAR_TICKS > game->risen_at ? start_tick + APPEAR_TICKS : game->risen_at;
}

/// The tick at which a wave that spreads from the middle of `area` reaches `point`.
static int64_t wave_tick(const parade_t *game, extent_t area, ty_vec2 point) {
    float reach = ty_vec2_length(extent_size(area)) / 2 + 1;
    float share = ty_vec2_distance(point, extent_middle(area)) / reach;
    return game->tick + (int)(ty_clamp(share, 0, 1) * WAVE_TICKS);
}

/// Where the soldier for a slot appears. Overlapping bodies are slow to separate, so if most slots
/// are too close he appears in an enlarged copy of the shape or a packed square, whichever is
/// smaller.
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

void recruits_deploy(parade_t *game, int index, bool rise) {
    const parade_company_t *company = &game->companies[index];
    for (int i = 0; i < company->slot_count; i++) {
        ty_vec2 slot = starting_point(company, i);
        enlist(game, index, slot,
               rise ? wave_tick(game, company->area, slot) : game->tick - APPEAR_TICKS);
    }
}

/// Where a company's soldiers stand, leavers too, in its own frame.
static extent_t standing_area(const parade_t *game, int index) {
    ty_crowd_view units = ty_crowd_units(game->crowd);
    extent_t area = NO_EXTENT;
    for (int i = 0; i < units.count; i++) {
        if (game->soldiers[units.ids[i]].company == index) {
            extent_add(&area, frame_to_local(game->companies[index].report.frame,
                                             (ty_vec2){units.x[i], units.z[i]}));
        }
    }
    return area;
}

/// Half go to each flank, in files about as deep as the company. Places that are blocked are
/// passed over, within reason.
static void appear_on_flanks(parade_t *game, int index, int count) {
    extent_t standing = standing_area(game, index);
    extent_t slots = game->companies[index].area;
    int flank = (count + 1) / 2;
    int depth = (int)fmaxf(extent_size(slots).y / recruit_spacing + 1, sqrtf((float)flank));
    depth = depth < flank ? depth : flank;
    bool first_left = game->companies[index].members % 2;
    for (int i = 0, passed_over = 0; i < count + passed_over; i++) {
        int file = i / 2 / depth;
        int row = i / 2 % depth;
        float out = flank_gap + (float)file * recruit_spacing;
        bool left = first_left != i % 2;
        ty_vec2 point = {left ? standing.min.x - out : standing.max.x + out,
                         extent_middle(slots).y +
                             ((float)row - (float)(depth - 1) / 2) * recruit_spacing};
        if (passed_over < MAX_PASSED_OVER && !is_open(game, &game->companies[index], point)) {
            passed_over++;
        } else {
            enlist(game, index, point, game->tick);
        }
    }
}

/// The bit for a cell of the ground. Cells share bits, so one may seem taken when it is free.
static uint32_t cell_bit(ty_vec2 place, int across, int along) {
    uint32_t x = (uint32_t)((int)((place.x + 2 * TY_WORLD_LIMIT) / cell_size) + across);
    uint32_t z = (uint32_t)((int)((place.y + 2 * TY_WORLD_LIMIT) / cell_size) + along);
    return (x * 2053 + z) % (8 * sizeof((parade_t *)0)->occupied_cells);
}

static void mark_occupied_cells(parade_t *game) {
    memset(game->occupied_cells, 0, sizeof game->occupied_cells);
    ty_crowd_view units = ty_crowd_units(game->crowd);
    for (int i = 0; i < units.count; i++) {
        for (int cell = 0; cell < 9; cell++) {
            uint32_t bit = cell_bit((ty_vec2){units.x[i], units.z[i]}, cell / 3 - 1, cell % 3 - 1);
            game->occupied_cells[bit / 8] |= (uint8_t)(1 << bit % 8);
        }
    }
}

static bool slot_is_free(const parade_t *game, const parade_company_t *company, int slot) {
    ty_vec2 point = starting_point(company, slot);
    uint32_t bit = cell_bit(frame_to_ground(company->report.frame, point), 0, 0);
    return !(game->occupied_cells[bit / 8] >> bit % 8 & 1) && is_open(game, company, point);
}

/// Up to `count` rise, spread evenly over the slots that nobody stands on.
static void rise_on_free_slots(parade_t *game, int index, int count) {
    const parade_company_t *company = &game->companies[index];
    mark_occupied_cells(game);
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
            enlist(game, index, slot, wave_tick(game, company->area, slot));
        }
    }
}

void recruits_fill_slots(parade_t *game, int index) {
    const parade_company_t *company = &game->companies[index];
    if (company->slot_count - company->members > MAX_WALKING_IN) {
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

static void dismiss_soldier(parade_t *game, int index, ty_handle unit, const extent_t *wave) {
    parade_company_t *company = &game->companies[index];
    ty_unit body = {0};
    expect_ok(ty_crowd_get(game->crowd, unit, &body));
    ty_vec2 point = frame_to_local(company->report.frame, body.position);
    soldier_t *record = &game->soldiers[unit.index];
    record->leaving = true;
    record->start_tick = wave ? wave_tick(game, *wave, point) : game->tick;
    if (!wave && outside_ranks(company->area, point)) {
        ty_vec2 away = ty_vec2_normalize(ty_vec2_sub(point, extent_middle(company->area)));
        point = ty_vec2_add(point, ty_vec2_scale(away, walk_off_distance));
        record->start_tick += WAVE_TICKS;
    }
    expect_ok(ty_company_dismiss(company->ranks, unit));
    expect_ok(ty_crowd_send(game->crowd, unit, frame_to_ground(company->report.frame, point),
                            (ty_vec2){0}));
    int place = (game->first_leaver + game->leaver_count++) % game->capacity;
    game->leavers[place] = (leaver_t){.unit = unit, .gone_at = record->start_tick + APPEAR_TICKS};
    company->members--;
}

void recruits_dismiss(parade_t *game, int index, bool everyone) {
    const parade_company_t *company = &game->companies[index];
    bool many = everyone || company->members - company->slot_count > MAX_WALKING_IN;
    extent_t standing = standing_area(game, index);
    // Members who are dismissed keep their places in the list until the company's next step.
    ty_member_span members = ty_company_members(company->ranks);
    for (int i = 0; i < members.count; i++) {
        ty_member member = members.items[i];
        if (everyone || member.slot == TY_NO_SLOT) {
            dismiss_soldier(game, index, member.unit, many ? &standing : NULL);
        }
    }
}
