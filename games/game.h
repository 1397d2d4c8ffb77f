// What a game is: two tables of functions that the app calls, and the context that it hands down.
//
// Each tick:   control (or the bot, or a replay) -> intent -> step -> observe
// Each frame:  hud, then draw if there is a picture to make
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "art/emblems.h"
#include "art/strings.h"
#include "engine/ui/ui.h"
#include "formats/json.h"
#include "formats/values.h"
#include "games/rules.h"

struct input;
struct scene;
struct sound_queue;

typedef struct game_mode {
    const char *name; ///< As --mode takes it.
    string_id_t title;
    string_id_t summary; ///< One sentence for the menu.
    string_id_t
        score_format; ///< Formats one double, such as "%.2f s". STR_NONE if it has no score.
    bool lower_is_better;
    bool endless;       ///< Never reaches ROUND_OVER, so records are kept as they happen.
    bool tournament;    ///< This is the game's event in a tournament.
    const char *easier; ///< The mode to offer after three losses in a row, or null.
    int levels;         ///< Courses with a record each; 0 if there is only one.
    string_id_t first_level_title; ///< The other courses' titles follow it in the table.
} game_mode_t;

/// Bytes of an intent that are not single values: a drawn path or a mask. Zero when unused.
typedef struct intent_bytes {
    const char *name;
    size_t offset, size;
} intent_bytes_t;

typedef struct round_setup {
    int mode; ///< Index in the game's modes.
    uint64_t seed;
    const void *tuning; ///< Copied by the rules.
    ty_allocator allocator;
    ty_parallel parallel;
} round_setup_t;

/// The half of a game that replays depend on: a pure function of setup and intents.
typedef struct game_rules {
    /// Every value that the rules could be retuned by. A replay stores them all by name.
    ty_parameter_span tuning;
    size_t tuning_size;
    void (*default_tuning)(int mode, int level, void *tuning);

    /// Every field of an intent, by which a replay stores it. All zero means no input. The app
    /// clamps each to its range before the step.
    ty_parameter_span intent;
    const intent_bytes_t *intent_bytes;
    int intent_bytes_count;
    size_t intent_size;
    /// Optional. Adds one tick's NAME=VALUE pairs, other than tuning values, to that tick's intent.
    bool (*set)(const void *rules, const setting_t *settings, int count, void *intent,
                problem_t *error);
    /// With `set`. Fails if no state of the game could take this pair.
    bool (*could_set)(int mode, setting_t pair, problem_t *error);
    /// With `set`. Fits the tuning values to the pairs that the first tick will be given.
    void (*make_room)(const setting_t *settings, int count, void *tuning);

    /// Fails with TY_ERROR_ARGUMENT if tuning values, each in its range, make no game together.
    ty_status (*create)(const round_setup_t *setup, void **rules);
    void (*destroy)(void *rules);
    /// One tick. Allocates nothing, and is safe with any intent in range.
    void (*step)(void *rules, const void *intent);
    outcome_t (*outcome)(const void *rules);
    uint64_t (*hash)(const void *rules);
    /// Adds the game's own fields to the open object.
    void (*write_json)(const void *rules, json_t *out);

    size_t bot_size; ///< A bot is a plain struct that owns nothing.
    void (*start_bot)(void *bot, skill_t level, uint64_t seed);
    /// Fills a zeroed intent; starts the round too. Returns false once its round is done.
    bool (*play_bot)(void *bot, const void *rules, void *intent);
} game_rules_t;

/// What the app hands down. Games change only what the three pointers at the top lead to.
typedef struct game_context {
    ui_t *ui;
    struct input *input; ///< Read it in `control`. The HUD may press actions for its buttons.
    struct sound_queue *sounds;

    const game_mode_t *mode;
    int width, height; ///< Framebuffer pixels, at least 1.
    float blend;       ///< How far this frame is from the last tick but one to the last, 0 to 1.
    /// Indexed by action: its button on the device in use, as a key cap for "%s" in a prompt.
    const char *const *keys;
    const char *const *second_keys; ///< The same for its second key on the keyboard.

    bool teach;      ///< The player is new to this game, and needs its prompts.
    bool watching;   ///< A bot or replay is playing: what `control` asks for is dropped.
    bool replay_bar; ///< The app's replay controls fill the bottom centre of the window.
    bool backdrop; ///< Behind the menu: only observe and draw run, with scenery_tour as the camera.
    bool card_shown; ///< The results card is up, at the right or bottom: see ui_rect "results".
    bool reduced_motion, aim_without_holding, nock_by_itself;

    bool has_best;
    double best;           ///< This mode's record.
    const void *ghost;     ///< Rules replaying the best run on this seed in step, or null.
    const void *ghost_end; ///< That run as it ended, or null.
} game_context_t;

enum {
    LINK_TEXT_BYTES = 1024
};

typedef struct game {
    const char *name;
    string_id_t title;
    string_id_t summary;
    emblem_t badge;
    const game_mode_t *modes; ///< The first is the default.
    int mode_count;
    bool has_ghost;
    game_rules_t rules;
    /// Optional. Fills up to `room` pairs that `rules.set` would take to make the game as it is
    /// now, for a link, and returns how many. The value of pair i may be kept in `texts[i]`.
    int (*describe)(const void *rules, setting_t *pairs, char (*texts)[LINK_TEXT_BYTES], int room);

    /// What the player sees and touches. `stage` is its state: effects, camera, panel. Only `draw`
    /// may build meshes, since headless runs call all the rest. Effects age in `observe`, by ticks.
    void *(*open)(const void *rules, const game_context_t *context); ///< Null if out of memory.
    void (*close)(void *stage);
    /// Fills a zeroed intent. The app's own buttons press ACTION_START for a new round and
    /// ACTION_RETRY for the same one again.
    void (*control)(void *stage, const void *rules, const game_context_t *context, void *intent);
    void (*observe)(void *stage, const void *rules, const game_context_t *context);
    /// The top right corner, 48 points square, is the app's pause button.
    void (*hud)(void *stage, const void *rules, const game_context_t *context);
    /// The top of the results card: a headline and a few rows. The app adds score, medal, record
    /// and buttons.
    void (*results)(void *stage, const void *rules, const game_context_t *context);
    void (*draw)(void *stage, const void *rules, const game_context_t *context,
                 struct scene *scene);
} game_t;

#endif
