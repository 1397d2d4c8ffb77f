// The HUD for several players: a bar of clock and scores, and a badge over each knight.
#include "games/pickup/view.h"

#include "art/knight.h"
#include "art/palette.h"
#include "art/theme.h"

#define CLOCK_WIDTH 52.0f                   ///< Points.
#define BADGE_HEIGHT (KNIGHT_HEIGHT + 0.6f) ///< Metres, to clear the crest.

static void label_knights(const pickup_view_t *view, const pickup_t *rules,
                          const game_context_t *context) {
    camera_t camera = pickup_floor_camera(context);
    float radius = BADGE_RADIUS * ui_scale(context->ui);
    for (int seat = 0; seat < rules->players; seat++) {
        ty_vec3 above = actor_position(&view->knights[seat], context->blend);
        above.y += BADGE_HEIGHT;
        ty_vec2 pixel;
        if (camera_to_pixel(&camera, above, &pixel)) {
            mark_badge(context->ui, (ui_point_t){pixel.x, pixel.y - radius}, radius, seat);
        }
    }
}

void pickup_show_party(const pickup_view_t *view, const pickup_t *rules,
                       const game_context_t *context) {
    if (context->card_shown) {
        return;
    }
    ui_t *ui = context->ui;
    outcome_t outcome = pickup_outcome(rules);
    int left = pickup_ticks_left(rules), seconds = (left + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    label_knights(view, rules, context);
    UI_ROW(ui, .id = "pickup", .anchor = ui_is_narrow(ui) ? UI_TOP_LEFT : UI_TOP, .panel = true,
           .ghost = true) {
        UI_COLUMN(ui, .width = CLOCK_WIDTH, .align = UI_MIDDLE) {
            ui_tinted_text(ui, seconds < 100 ? UI_FIGURE : UI_STRONG,
                           left <= HURRY_TICKS ? HEX(PAINT_BEHIND) : THEME.text, "%d", seconds);
        }
        show_party_scores(ui, &outcome, rules->players, false);
    }
}

void pickup_party_results(ui_t *ui, const pickup_t *rules) {
    int blows[MAX_PLAYERS] = {0}, misses[MAX_PLAYERS] = {0};
    for (int seat = 0; seat < rules->players; seat++) {
        blows[seat] = rules->round.knights[seat].blows;
        misses[seat] = rules->round.knights[seat].misses;
    }
    const party_stat_t stats[] = {{STR_PICKUP_BLOWS, blows}, {STR_PICKUP_MISSES, misses}};
    show_party_stats(ui, rules->players, stats, TY_COUNT_OF(stats));
}
