// Stands the knights on their steps in the ring, and frames them beside the card.
#include "app/podium.h"

#include "art/kit.h"
#include "art/knight.h"
#include "art/players.h"
#include "art/scenery.h"
#include "engine/render/effects.h"
#include "games/common/framing.h"
#include "games/common/medals.h"

// In metres.
#define STEP_WIDTH 1.5f
#define LOWEST_STEP 0.3f
#define STEP_RISE 0.3f
#define HEADROOM 3.0f ///< Over the top step, for a knight who leaps with his sword up.
#define MARGIN 0.3f

#define CHEER_SECONDS 0.7f
#define IDLE_SECONDS 2.4f
#define CONFETTI_PIECES 140

// clang-format off
static const part_t step_parts[] = {
    {"block", BOX(STEP_WIDTH - 0.08f, 1, STEP_WIDTH - 0.08f), .at = {0, 0.5f, 0}, .paint = PAINT_STONE},
    {"hanging", BOX(0.9f, 0.86f, 0.04f), .at = {0, 0.57f, STEP_WIDTH / 2 - 0.03f}, TINTED}};
static const part_t tread_parts[] = {
    {"tread", BOX(STEP_WIDTH, 0.1f, STEP_WIDTH), .bevel = 0.025f, .at = {0, -0.045f, 0}, TINTED, .shine = 0.5f}};
// clang-format on
static const model_t step_model = MODEL(step_parts), tread_model = MODEL(tread_parts);

/// From the left, the steps go to the second, the first, the third and the fourth.
static float step_x(const double *totals, int players, int seat) {
    int rank = place_among(totals, players, seat) - 1;
    for (int other = 0; other < seat; other++) {
        rank += totals[other] == totals[seat];
    }
    int column = rank < 2 ? 1 - rank : rank;
    return STEP_WIDTH * ((float)column - (float)(players - 1) / 2);
}

static void draw_confetti(scene_t *scene, float seconds) {
    const float height = 6, fall_speed = 0.9f, size = 0.05f;
    ty_random random = ty_random_seeded(1);
    for (int i = 0; i < CONFETTI_PIECES; i++) {
        float x = ty_random_float(&random, -5, 5), z = ty_random_float(&random, -3, 2);
        float time =
            seconds * ty_random_float(&random, 0.7f, 1.3f) + ty_random_float(&random, 0, 99);
        ty_vec3 at = {x + 0.2f * sinf(2 * time), height - fmodf(fall_speed * time, height), z};
        ty_vec3 across = {cosf(4 * time), sinf(4 * time), 0},
                along = {0, cosf(3 * time), sinf(3 * time)};
        const ty_vec3 corners[] = {v3_step(at, across, size), v3_step(at, along, size),
                                   v3_step(at, across, -size), v3_step(at, along, -size)};
        color_t tint = player_light_tint(i % MAX_PLAYERS);
        effect_quad(scene, corners, (color_t[]){tint, tint, tint, tint});
    }
}

void podium_draw(const standings_t *standings, float seconds, const game_context_t *context,
                 scene_t *scene) {
    int players = standings->players;
    bool over = standings_finished(standings) == EVENT_COUNT;
    double totals[MAX_PLAYERS];
    standings_totals(standings, totals);
    seconds = context->reduced_motion ? 0 : seconds;
    float half = STEP_WIDTH * (float)players / 2 + MARGIN,
          top = LOWEST_STEP + STEP_RISE * (float)(players - 1);
    const ty_vec3 bounds[] = {
        {-half, 0, STEP_WIDTH}, {half, 0, STEP_WIDTH}, {0, top + HEADROOM, 0}};
    camera_t camera = camera_orbit(V3(0, 0, 0), 0, 0.2f, 1, 0.8f, whole_window(context));
    scene->camera = camera_fit(camera, bounds, TY_COUNT_OF(bounds), beside_results(context));
    scenery_ring(scene, seconds, over ? 1 : 0.2f);
    for (int seat = 0; seat < players; seat++) {
        int place = place_among(totals, players, seat);
        ty_vec3 foot = {step_x(totals, players, seat), top - STEP_RISE * (float)(place - 1), 0};
        color_t metal = place <= MEDAL_GOLD ? medal_metal((medal_t)(MEDAL_GOLD + 1 - place))
                                            : HEX(PAINT_TIMBER);
        scene_add_model(scene, &step_model,
                        PLACE(.at = {foot.x, 0, 0}, .stretch = {1, foot.y - 0.05f, 1}),
                        (material_t){.tint = player_tint(seat)});
        scene_add_model(scene, &tread_model, PLACE(.at = foot), (material_t){.tint = metal});
        pose_t pose = over && place == 1
                          ? clip_sample(&knight_cheer, seconds / CHEER_SECONDS)
                          : clip_sample(&knight_idle, seconds / IDLE_SECONDS + 0.3f * (float)seat);
        knight_draw_for_seat(scene, &pose, PLACE(.at = foot), seat, PLAIN);
    }
    if (over && !context->reduced_motion) {
        draw_confetti(scene, seconds);
    }
}
