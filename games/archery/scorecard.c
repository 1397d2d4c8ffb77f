// The scorecard, the group plot, and the top of the results card.
#include "games/archery/view.h"

#include "art/palette.h"
#include "art/range.h"
#include "games/common/cards.h"

// In points.
#define CELL 27.0f
#define SUM_WIDTH 34.0f
#define PLOT_SIZE 148.0f
#define BADGE_WIDTH 34.0f
#define PLAYER_ROW 34.0f
#define RESULTS_WIDTH 350.0f

/// The group plot shows at least this many rings.
#define MIN_PLOT_RINGS 4

static color_t ring_colour(const archery_t *rules, int ring) {
    return HEX(target_ring_paint(rules->tuning.rings - ring, rules->tuning.rings, false));
}

/// As archers write it: X for an inner ten, and M for a miss.
static void mark_arrow(ui_t *ui, const archery_t *rules, const archery_shot_t *shot, ui_point_t at,
                       float cell) {
    color_t paint = shot->miss ? HEX(PAINT_STEEL_DARK) : ring_colour(rules, shot->ring);
    color_t ink = HEX(paint.g > 140 ? PAINT_INK : PAINT_WHITE);
    ui_mark_disc(ui, at, cell / 2 - 1.5f, paint);
    if (shot->miss || (shot->inner && rules->tuning.ends > 0)) {
        ui_mark_text(ui, at, UI_STRONG, ink, "%s",
                     ui_string(ui, shot->miss ? STR_ARCHERY_MISS_MARK : STR_ARCHERY_INNER_MARK));
    } else {
        ui_mark_text(ui, at, shot->ring < 10 ? UI_STRONG : UI_CAPTION, ink, "%d", shot->ring);
    }
}

void archery_scorecard(ui_t *ui, const archery_t *rules, int first_end, int end_count) {
    int across = rules->tuning.end_arrows;
    UI_FIGURE_BOX(ui, "scorecard", (float)across * CELL + SUM_WIDTH, (float)end_count * CELL) {
        for (int i = 0; i < across * end_count; i++) {
            int number = first_end * across + i, row = i / across;
            ui_point_t at = {((float)(i % across) + 0.5f) * CELL, ((float)row + 0.5f) * CELL};
            if (number >= archery_shooter(rules)->landed) {
                ui_mark_ring(ui, at, CELL / 2 - 3, 1.5f, color_fade(HEX(PAINT_BLUE_LIGHT), 0.7f));
                continue;
            }
            mark_arrow(ui, rules, archery_shot_at(rules, rules->round.turn, number), at, CELL);
            if (i % across == 0) {
                at.x = (float)across * CELL + SUM_WIDTH * 0.6f;
                ui_mark_text(ui, at, UI_STRONG, HEX(PAINT_CREAM), "%d",
                             archery_end_score(rules, rules->round.turn, first_end + row));
            }
        }
    }
}

void archery_shared_scorecard(ui_t *ui, const archery_t *rules, int first, int count, float width) {
    float cell = fminf(CELL, (width - BADGE_WIDTH - SUM_WIDTH) / (float)count);
    UI_FIGURE_BOX(ui, NULL, width, (float)rules->players * PLAYER_ROW) {
        for (int seat = 0; seat < rules->players; seat++) {
            const archer_t *archer = &rules->round.archers[seat];
            float middle = ((float)seat + 0.5f) * PLAYER_ROW;
            if (seat == rules->round.turn && rules->round.phase == ROUND_PLAYING) {
                ui_mark_rect(ui, (rect_t){0, middle - PLAYER_ROW / 2, width, PLAYER_ROW}, 8, 1.5f,
                             HEX(PAINT_GOLD));
            }
            mark_badge(ui, (ui_point_t){BADGE_WIDTH / 2, middle}, BADGE_RADIUS, seat);
            int sum = 0;
            for (int i = 0; i < count; i++) {
                ui_point_t at = {BADGE_WIDTH + ((float)i + 0.5f) * cell, middle};
                if (first + i < archer->landed) {
                    mark_arrow(ui, rules, archery_shot_at(rules, seat, first + i), at, cell);
                } else {
                    ui_mark_ring(ui, at, cell / 2 - 3, 1.5f,
                                 color_fade(HEX(PAINT_BLUE_LIGHT), 0.7f));
                }
            }
            for (int i = archery_first_shot(rules, seat); i < first + count && i < archer->landed;
                 i++) {
                sum += archery_shot_at(rules, seat, i)->points;
            }
            ui_mark_text(ui, (ui_point_t){width - SUM_WIDTH / 2, middle}, UI_STRONG,
                         HEX(PAINT_CREAM), "%d", sum);
        }
    }
}

/// Sums over the round's shots.
typedef struct shot_totals {
    int hits, bullseyes, inner, golden;
    int worst_ring; ///< Of the hits.
    ty_vec2 middle; ///< Of the group.
    float spread;   ///< The hits' mean distance from there.
} shot_totals_t;

static shot_totals_t count_shots(const archery_t *rules) {
    shot_totals_t sum = {.worst_ring = rules->tuning.rings};
    for (int i = archery_first_shot(rules, rules->round.turn); i < archery_shooter(rules)->landed;
         i++) {
        const archery_shot_t *shot = archery_shot_at(rules, rules->round.turn, i);
        if (!shot->miss) {
            sum.hits++;
            sum.bullseyes += shot->ring == rules->tuning.rings;
            sum.inner += shot->inner;
            sum.golden += shot->golden;
            sum.worst_ring = shot->ring < sum.worst_ring ? shot->ring : sum.worst_ring;
            sum.middle = ty_vec2_lerp(sum.middle, shot->at, 1 / (float)sum.hits);
        }
    }
    for (int i = archery_first_shot(rules, rules->round.turn); i < archery_shooter(rules)->landed;
         i++) {
        const archery_shot_t *shot = archery_shot_at(rules, rules->round.turn, i);
        sum.spread += shot->miss ? 0 : ty_vec2_distance(shot->at, sum.middle) / (float)sum.hits;
    }
    return sum;
}

/// The rings that the group reaches, with every hit, and a cross at its middle.
static void plot_group(ui_t *ui, const archery_t *rules, const shot_totals_t *sum) {
    const int rings = rules->tuning.rings;
    int shown = (int)ty_clamp((float)(rings - sum->worst_ring + 2),
                              fminf(MIN_PLOT_RINGS, (float)rings), (float)rings);
    const ui_point_t centre = {PLOT_SIZE / 2, PLOT_SIZE / 2};
    float ring_size = (PLOT_SIZE / 2 - 3) / (float)shown,
          scale = ring_size / rules->tuning.ring_width;
    UI_FIGURE_BOX(ui, "group", PLOT_SIZE, PLOT_SIZE) {
        for (int i = shown; i > 0; i--) {
            ui_mark_disc(ui, centre, (float)i * ring_size, ring_colour(rules, rings + 1 - i));
            ui_mark_ring(ui, centre, (float)i * ring_size, 1,
                         HEX(ring_colour(rules, rings + 1 - i).r < 64 ? PAINT_STEEL : PAINT_INK));
        }
        for (int i = 0; i < archery_shooter(rules)->landed; i++) {
            const archery_shot_t *shot = archery_shot_at(rules, rules->round.turn, i);
            ui_point_t at = {centre.x + shot->at.x * scale, centre.y - shot->at.y * scale};
            if (!shot->miss) {
                ui_mark_disc(ui, at, 3.5f, HEX(PAINT_INK));
                ui_mark_disc(ui, at, 2.2f, HEX(PAINT_WHITE));
            }
        }
        ui_point_t middle = {centre.x + sum->middle.x * scale, centre.y - sum->middle.y * scale};
        ui_mark_line(ui, (ui_point_t){middle.x - 6, middle.y}, (ui_point_t){middle.x + 6, middle.y},
                     2, HEX(PAINT_BLUE));
        ui_mark_line(ui, (ui_point_t){middle.x, middle.y - 6}, (ui_point_t){middle.x, middle.y + 6},
                     2, HEX(PAINT_BLUE));
    }
}

static void show_ends(ui_t *ui, const archery_t *rules, const shot_totals_t *sum) {
    UI_ROW(ui, .wrap = true, .gap = 3 * UI_STEP) {
        UI_COLUMN(ui, .gap = UI_STEP, .grow = true) {
            archery_scorecard(ui, rules, 0, rules->tuning.ends);
            ui_stat(ui, ui_string(ui, STR_ARCHERY_INNER_TENS), "%d", sum->inner);
            ui_stat(ui, ui_string(ui, STR_ARCHERY_GROUP), ui_string(ui, STR_ARCHERY_CENTIMETRES),
                    (double)(100 * sum->spread));
        }
        plot_group(ui, rules, sum);
    }
}

/// Every end of the shared scorecard, with running totals; or where targets move, each one's hits.
static void show_party_results(ui_t *ui, const archery_t *rules) {
    int quiver = archery_is_by_turns(rules) ? archery_quiver(rules) : 0;
    int across = rules->tuning.ends > 0 ? rules->tuning.end_arrows : quiver;
    float width = fminf(RESULTS_WIDTH, (ui_is_short(ui) ? 0.64f : 1) * ui_width(ui) - 56);
    for (int first = 0; first < quiver; first += across) {
        UI_COLUMN(ui, .align = UI_MIDDLE, .tight = true) {
            ui_text(ui, UI_CAPTION, ui_string(ui, STR_ARCHERY_ARROWS_FROM), first + 1,
                    first + across);
            archery_shared_scorecard(ui, rules, first, across, width);
        }
    }
    if (quiver == 0) {
        int arrows[MAX_PLAYERS] = {0}, streaks[MAX_PLAYERS] = {0};
        for (int seat = 0; seat < rules->players; seat++) {
            arrows[seat] = rules->round.archers[seat].loosed;
            streaks[seat] = rules->round.archers[seat].best_streak;
        }
        const party_stat_t stats[] = {{STR_ARCHERY_ARROWS, arrows}, {STR_BEST_STREAK, streaks}};
        show_party_stats(ui, rules->players, stats, TY_COUNT_OF(stats));
    }
}

void archery_results(void *state, const void *game, const game_context_t *context) {
    (void)state;
    ui_t *ui = context->ui;
    const archery_t *rules = game;
    if (rules->players > 1) {
        show_party_results(ui, rules);
        return;
    }
    bool in_ends = rules->tuning.ends > 0 && rules->tuning.lanes == 0;
    shot_totals_t sum = count_shots(rules);
    results_headline(ui, in_ends ? STR_ARCHERY_SCORECARD : STR_TIME_UP);
    if (in_ends) {
        show_ends(ui, rules, &sum);
        return;
    }
    UI_COLUMN(ui, .gap = UI_STEP) {
        ui_stat(ui, ui_string(ui, STR_ARCHERY_HITS), "%d / %d", sum.hits,
                archery_shooter(rules)->landed);
        ui_stat(ui, ui_string(ui, STR_ARCHERY_BULLSEYES), "%d", sum.bullseyes);
        ui_stat(ui, ui_string(ui, STR_ARCHERY_GOLDEN_HITS), "%d", sum.golden);
        ui_stat(ui, ui_string(ui, STR_BEST_STREAK), "%d", archery_shooter(rules)->best_streak);
    }
}
