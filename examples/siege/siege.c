// Siege: companies march on your wall. Click to lob a stone, and aim ahead: it is slow to land.
#include <tiltyard/tiltyard.h>

#include <SDL2/SDL.h>
#include <math.h>

enum {
    WIDTH = 640,
    HEIGHT = 720,
    PIXELS_PER_METRE = 16,
    MOST_SOLDIERS = 400,
    RELOAD_STEPS = 40
};

static const float dt = 1.0f / 60;
static const float wall_z = 20;
static const float blast_radius = 2;
static const ty_surface ground = {.normal = {0, 1, 0}, .radius = INFINITY};
static const ty_shape shapes[] = {TY_SHAPE_BOX, TY_SHAPE_WEDGE, TY_SHAPE_DISC, TY_SHAPE_ARC};
static const SDL_Color sand = {240, 220, 160, 255}, red = {150, 30, 40, 255};
static const SDL_Color shadow = {70, 104, 56, 255}, slate = {60, 60, 66, 255};

typedef struct siege {
    ty_crowd *crowd;
    ty_company *company;
    ty_projectiles *stones;
    ty_actions *actions;
    ty_handle blast; ///< The action that shrinks the last stone's dust.
    ty_vec2 crater;
    ty_random random;
    int wave, reload, thrown, routed, lives;
} siege;

static void check(ty_status status) {
    if (status.error) {
        SDL_Log("%s", status.message);
        exit(1);
    }
}

static void send_wave(siege *game) {
    ty_formation formation = ty_formation_default();
    formation.shape = shapes[game->wave++ % 4];
    check(ty_formation_fit(&formation, SDL_min(10 + 6 * game->wave, MOST_SOLDIERS / 2)));
    ty_vec2 slots[MOST_SOLDIERS];
    int count;
    check(ty_formation_count(&formation, &count));
    check(ty_formation_slots(&formation, MOST_SOLDIERS, slots));
    ty_frame frame = {{ty_random_float(&game->random, -12, 12), -26}, .facing = {0, 1}};
    for (int i = 0; i < count; i++) {
        ty_unit_def soldier = ty_unit_default();
        soldier.position = ty_company_to_ground(game->company, frame, slots[i]);
        ty_handle handle;
        check(ty_crowd_add(game->crowd, &soldier, &handle));
        check(ty_company_enlist(game->company, handle));
    }
    check(ty_company_place(game->company, frame));
    check(ty_company_form(game->company, slots, count, TY_MATCH_NEAREST));
    check(ty_company_order(game->company, (ty_frame){.position = {-frame.position.x, 3 * wall_z}}));
}

static void throw_stone(siege *game, int x, int y) {
    ty_vec3 target = {((float)x - WIDTH / 2.0f) / PIXELS_PER_METRE, 0,
                      ((float)y - HEIGHT / 2.0f) / PIXELS_PER_METRE};
    ty_projectile stone = ty_projectile_default();
    stone.position = (ty_vec3){0, 2, wall_z};
    stone.gravity = 40;
    if (!game->reload &&
        !ty_projectile_aim(&stone, target, 44, TY_ARC_HIGH, &stone.velocity).error) {
        check(ty_projectiles_add(game->stones, &stone, NULL));
        game->reload = RELOAD_STEPS;
        game->thrown++;
    }
}

static void step(siege *game) {
    game->reload -= game->reload > 0;
    if (ty_crowd_inspect(game->crowd).units == 0) {
        send_wave(game);
    }
    check(ty_company_step(game->company, dt));
    check(ty_crowd_step(game->crowd, dt));
    check(ty_actions_step(game->actions, dt));
    check(ty_projectiles_step(game->stones, dt, &ground, 1));
    ty_hit_span hits = ty_projectiles_hits(game->stones);
    if (hits.count > 0) {
        game->crater = ty_vec3_to_ground(hits.items[0].position);
        ty_action dust =
            ty_tween((ty_vec3){blast_radius, 0, 0}, (ty_vec3){0}, 0.4f, TY_EASE_CUBIC_IN);
        check(ty_actions_start(game->actions, dust, &game->blast));
    }
    ty_member_span members = ty_company_members(game->company);
    for (int i = 0; i < members.count; i++) {
        ty_unit unit;
        check(ty_crowd_get(game->crowd, members.items[i].unit, &unit));
        bool struck =
            hits.count > 0 && ty_vec2_distance(unit.position, game->crater) < blast_radius;
        if (struck || unit.position.y > wall_z) {
            game->routed += struck;
            game->lives -= !struck;
            check(ty_crowd_remove(game->crowd, members.items[i].unit)); // The ranks close up.
        }
    }
}

/// Higher things are drawn further up the screen.
static void draw_disc(SDL_Renderer *renderer, ty_vec3 at, float metres, SDL_Color colour) {
    float x = WIDTH / 2.0f + at.x * PIXELS_PER_METRE;
    float y = HEIGHT / 2.0f + (at.z - at.y / 3) * PIXELS_PER_METRE;
    float radius = metres * PIXELS_PER_METRE;
    SDL_SetRenderDrawColor(renderer, colour.r, colour.g, colour.b, 255);
    for (int row = -(int)radius; row <= (int)radius; row++) {
        float half = sqrtf(radius * radius - (float)(row * row));
        SDL_RenderFillRectF(renderer, &(SDL_FRect){x - half, y + (float)row, 2 * half, 1});
    }
}

static void draw(const siege *game, SDL_Renderer *renderer) {
    SDL_SetRenderDrawColor(renderer, 104, 148, 80, 255);
    SDL_RenderClear(renderer);
    SDL_SetRenderDrawColor(renderer, 190, 184, 170, 255);
    SDL_RenderFillRect(renderer,
                       &(SDL_Rect){0, HEIGHT / 2 + (int)wall_z * PIXELS_PER_METRE, WIDTH, 40});
    float dust = ty_actions_value(game->actions, game->blast, (ty_vec3){0}).x;
    draw_disc(renderer, ty_vec3_from_ground(game->crater, 0), dust, sand);
    ty_crowd_view units = ty_crowd_units(game->crowd);
    for (int i = 0; i < units.count; i++) {
        draw_disc(renderer, (ty_vec3){units.x[i], 0, units.z[i]}, 0.35f, red);
    }
    ty_segment_span stones = ty_projectiles_segments(game->stones);
    for (int i = 0; i < stones.count; i++) {
        ty_vec3 at = stones.items[i].to;
        draw_disc(renderer, (ty_vec3){at.x, 0, at.z}, 0.4f, shadow);
        draw_disc(renderer, at, 0.4f + at.y / 50, slate);
    }
    SDL_RenderPresent(renderer);
}

int main(void) {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_SetHint(SDL_HINT_RENDER_VSYNC, "1");
    if (SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }
    siege game = {.random = ty_random_seeded(SDL_GetPerformanceCounter()), .lives = 20};
    ty_crowd_def crowd = ty_crowd_default();
    check(ty_crowd_create(&crowd, &game.crowd));
    ty_company_def company = ty_company_default();
    company.crowd = game.crowd;
    check(ty_company_create(&company, &game.company));
    check(ty_projectiles_create(&(ty_projectiles_def){.capacity = 16}, &game.stones));
    check(ty_actions_create(&(ty_actions_def){.capacity = 16}, &game.actions));

    ty_clock clock = ty_clock_default();
    for (Uint64 last = SDL_GetTicks64(); game.lives > 0;) {
        for (SDL_Event event; SDL_PollEvent(&event);) {
            if (event.type == SDL_MOUSEBUTTONDOWN) {
                throw_stone(&game, event.button.x, event.button.y);
            } else if (event.type == SDL_QUIT ||
                       (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) {
                game.lives = 0;
            }
        }
        Uint64 now = SDL_GetTicks64();
        for (int steps = ty_clock_advance(&clock, (double)(now - last) / 1000); steps > 0;
             steps--) {
            step(&game);
        }
        last = now;
        char title[80];
        SDL_snprintf(title, sizeof title, "Siege: %d routed, %d lives", game.routed, game.lives);
        SDL_SetWindowTitle(window, title);
        draw(&game, renderer);
    }
    SDL_Log("Wave %d. Stones thrown: %d. Soldiers routed: %d.", game.wave, game.thrown,
            game.routed);
    ty_actions_destroy(game.actions);
    ty_projectiles_destroy(game.stones);
    ty_company_destroy(game.company);
    ty_crowd_destroy(game.crowd);
    SDL_Quit();
    return 0;
}
