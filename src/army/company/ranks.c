// The order of the ranks: which slots a company fills first, and how a file steps up into a gap.
#include "army/company/state.h"

#include <string.h>

enum {
    RANKS_SPACING_SAMPLES = 5,
    RANKS_MAX_WORK = 2000000, // Gaps that are closed in one go, times slots.
};

/// Depths are rounded to this many parts of a metre, and points of one depth are a rank.
static const float RANKS_FINENESS = 32;
/// In spacings: the next slot in a file is this far to the side at most, and within these depths.
static const float FILE_MAX_SIDESTEP = 0.6f, FILE_MIN_STEP = 0.5f, FILE_MAX_STEP = 2.3f;

static uint64_t ranks_key_part(float metres) {
    const float most = (1 << COMPANY_KEY_BITS) - 1;
    return (uint64_t)lrintf(ty_clamp(metres * RANKS_FINENESS + (most + 1) / 2, 0, most));
}

uint64_t ty_company_key(float first, float second, int index) {
    uint64_t key = ranks_key_part(first) << COMPANY_KEY_BITS | ranks_key_part(second);
    return key << COMPANY_KEY_BITS | (uint32_t)index;
}

/// A radix sort by bytes. It is stable, so the index's bits need no passes.
void ty_company_sort(const ty_company *company, uint64_t *keys, int count) {
    uint64_t *from = keys, *to = company->spare_keys;
    for (int shift = COMPANY_KEY_BITS; shift < 64; shift += 8) {
        int starts[257] = {0};
        for (int i = 0; i < count; i++) {
            starts[(from[i] >> shift & 255) + 1]++;
        }
        for (int byte = 1; byte < 256; byte++) {
            starts[byte] += starts[byte - 1];
        }
        for (int i = 0; i < count; i++) {
            to[starts[from[i] >> shift & 255]++] = from[i];
        }
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    TY_ASSERT(from == keys);
}

float ty_company_measure_spacing(const ty_vec2 *slots, int count) {
    float sorted[RANKS_SPACING_SAMPLES];
    for (int sample = 0; sample < RANKS_SPACING_SAMPLES && count > 1; sample++) {
        int own = (2 * sample + 1) * count / (2 * RANKS_SPACING_SAMPLES), at = sample;
        float nearest = INFINITY;
        for (int slot = 0; slot < count; slot++) {
            float x = slots[slot].x - slots[own].x, z = slots[slot].y - slots[own].y;
            nearest = slot != own && x * x + z * z < nearest ? x * x + z * z : nearest;
        }
        for (; at > 0 && sorted[at - 1] > nearest; at--) {
            sorted[at] = sorted[at - 1];
        }
        sorted[at] = nearest;
    }
    return count > 1 ? sqrtf(sorted[RANKS_SPACING_SAMPLES / 2]) : 0;
}

static ty_vec2 ranks_position(const ty_company *company, int slot) {
    return company_in_ranks(company, company->slots[slot]);
}

void ty_company_find_holders(ty_company *company) {
    memset(company->holders, 0xff, (size_t)company->slot_count * sizeof *company->holders);
    for (int member = 0; member < company->count; member++) {
        if (company->members[member].slot != TY_NO_SLOT) {
            company->holders[company->members[member].slot] = member;
        }
    }
}

int ty_company_offer_slots(ty_company *company, int role, int wanted) {
    int count = 0;
    for (int slot = 0; slot < company->slot_count; slot++) {
        if (role == COMPANY_ANY_ROLE ? company->holders[slot] == COMPANY_NOBODY
                                     : company->slot_roles[slot] == role) {
            ty_vec2 at = ranks_position(company, slot);
            company->keys[count++] = ty_company_key(at.y, fabsf(at.x), slot);
        }
    }
    if (count > wanted) {
        ty_company_sort(company, company->keys, count);
        count = wanted;
    }
    for (int offer = 0; offer < count; offer++) {
        company->offered_slots[offer] = company_key_index(company->keys[offer]);
        company->offered[offer] = company->slots[company->offered_slots[offer]];
    }
    return count;
}

static void ranks_move(ty_company *company, int from, int to) {
    int member = company->holders[from];
    company->holders[from] = COMPANY_NOBODY;
    company->holders[to] = member;
    company_assign(company, member, to, company->slots[to]);
}

/// A gap's file, and the depths between which the slots of its role are held.
typedef struct ranks_file {
    int length;    // Of the file from the gap back, whose slots are in `keys`.
    bool has_head; // The file goes on in front of the gap.
    float first_depth, last_depth;
} ranks_file;

static bool ranks_follows(const ty_company *company, ty_vec2 ahead, ty_vec2 behind) {
    float step = (behind.y - ahead.y) / company->spacing;
    return fabsf(behind.x - ahead.x) <= FILE_MAX_SIDESTEP * company->spacing &&
           step > FILE_MIN_STEP && step < FILE_MAX_STEP;
}

static ranks_file ranks_find_file(ty_company *company, int gap) {
    ranks_file file = {.length = 1, .first_depth = INFINITY, .last_depth = -INFINITY};
    ty_vec2 last = ranks_position(company, gap);
    int count = 1;
    company->keys[0] = (uint64_t)gap;
    for (int slot = 0; slot < company->slot_count; slot++) {
        if (company->slot_roles[slot] != company->slot_roles[gap]) {
            continue;
        }
        ty_vec2 at = ranks_position(company, slot);
        if (fabsf(at.x - last.x) < company->spacing) {
            file.has_head |= ranks_follows(company, at, last);
            if (at.y > last.y) {
                company->keys[count++] = ty_company_key(at.y, fabsf(at.x - last.x), slot);
            }
        }
        if (company->holders[slot] != COMPANY_NOBODY) {
            file.first_depth = at.y < file.first_depth ? at.y : file.first_depth;
            file.last_depth = at.y > file.last_depth ? at.y : file.last_depth;
        }
    }
    ty_company_sort(company, company->keys, count);
    for (int i = 1; i < count; i++) {
        ty_vec2 at = ranks_position(company, company_key_index(company->keys[i]));
        if (ranks_follows(company, last, at)) {
            company->keys[file.length++] = company->keys[i];
            last = at;
        }
    }
    return file;
}

/// Fills the gap with the nearest member of its role who stands deeper than `depth`, if any does.
static void ranks_fill_from_rear(ty_company *company, int gap, float depth) {
    int nearest = TY_NO_SLOT;
    float least = INFINITY;
    for (int slot = 0; slot < company->slot_count; slot++) {
        if (ranks_position(company, slot).y > depth && company->holders[slot] != COMPANY_NOBODY &&
            company->slot_roles[slot] == company->slot_roles[gap]) {
            float distance = ty_vec2_distance(company->slots[slot], company->slots[gap]);
            nearest = distance < least ? slot : nearest;
            least = fminf(distance, least);
        }
    }
    if (nearest != TY_NO_SLOT) {
        ranks_move(company, nearest, gap);
    }
}

/// Has the members behind an empty slot step up, and keeps `holders` true. Returns false if that
/// leaves a gap that only a new matching can close.
static bool ranks_step_up(ty_company *company, int gap) {
    if (company->spacing == 0) {
        return false;
    }
    ranks_file file = ranks_find_file(company, gap);
    int filled = 0;
    for (int i = 0; i < file.length; i++) {
        int slot = company_key_index(company->keys[i]);
        if (company->holders[slot] != COMPANY_NOBODY) {
            TY_ASSERT(i > filled);
            ranks_move(company, slot, company_key_index(company->keys[filled++]));
        }
    }
    // The gap is now at the end of the file. It may stay if that leaves the rear nearly straight.
    gap = company_key_index(company->keys[filled]);
    float depth = ranks_position(company, gap).y, half = company->spacing / 2;
    bool covered = file.has_head || filled > 0, ends_file = filled == file.length - 1;
    if (depth > file.last_depth - half) {
        return covered || depth > file.first_depth + half;
    }
    if (covered && (ends_file || depth > file.last_depth - 3 * half)) {
        return true;
    }
    if (!ends_file) {
        ranks_fill_from_rear(company, gap, file.last_depth - half);
    }
    return !ends_file;
}

/// Files step up only while there is nobody spare to take a gap.
static bool ranks_can_step_up(const ty_company *company) {
    bool can = company->matching == TY_MATCH_NEAREST;
    for (int member = 0; can && member < company->count; member++) {
        can = company->members[member].slot != TY_NO_SLOT;
    }
    return can;
}

static int ranks_gaps_at_once(const ty_company *company) {
    return RANKS_MAX_WORK / (company->slot_count + 1) + 1;
}

void ty_company_close_gaps(ty_company *company, const ty_member *gaps, int count) {
    bool is_many = count > ranks_gaps_at_once(company);
    // To match again for each loss during a matching would never end while the losses go on.
    bool waits = (company->due || company->solving) && company->matching == TY_MATCH_NEAREST;
    bool by_files = !is_many && !waits && ranks_can_step_up(company);
    ty_company_find_holders(company);
    for (const ty_member *gap = gaps; gap < gaps + count; gap++) {
        bool is_open = gap->slot != TY_NO_SLOT && company->holders[gap->slot] == COMPANY_NOBODY;
        if (waits && !is_many) {
            company->gap_roles |= 1U << gap->role;
            company->next_gap = 0;
        } else if (!by_files || (is_open && !ranks_step_up(company, gap->slot))) {
            company_rematch_role(company, gap->role);
        }
    }
    company->stations_changed = true;
}

void ty_company_close_old_gaps(ty_company *company) {
    if (!company->gap_roles || company->due || company->solving) {
        return;
    }
    uint32_t failed = ranks_can_step_up(company) ? 0 : company->gap_roles;
    float rears[TY_MAX_ROLES];
    for (int role = 0; role < TY_MAX_ROLES; role++) {
        rears[role] = -INFINITY;
    }
    for (int member = 0; !failed && member < company->count; member++) {
        int slot = company->members[member].slot, role = company->slot_roles[slot];
        rears[role] = fmaxf(rears[role], ranks_position(company, slot).y + company->spacing / 2);
    }
    ty_company_find_holders(company);
    for (int left = ranks_gaps_at_once(company);
         left > 0 && !failed && company->next_gap < company->slot_count; company->next_gap++) {
        int slot = company->next_gap, role = company->slot_roles[slot];
        if (company->gap_roles >> role & 1 && company->holders[slot] == COMPANY_NOBODY &&
            ranks_position(company, slot).y < rears[role]) {
            failed = ranks_step_up(company, slot) ? 0 : company->gap_roles;
            left--;
        }
    }
    if (failed) {
        company->due = COMPANY_NEW_MEMBERS;
        company->due_roles = failed;
    }
    company->gap_roles =
        failed || company->next_gap >= company->slot_count ? 0 : company->gap_roles;
}
