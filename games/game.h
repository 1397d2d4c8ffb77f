// What a game is: its modes, each with a table of rules and a view, and the context that the app
// hands down.
//
// Each tick:   control (or the bot, or a replay) -> intent -> step -> observe
// Each frame:  hud, then draw if there is a picture to make
//
// Every member of these tables is required, unless its comment says that it is optional, may be
// null or zero, or goes with another. tests/app/catalog_test.c checks them, and that no two games
// use one name for different actions or options. games/outcome.h says how rounds begin.
#ifndef GAMES_GAME_H
#define GAMES_GAME_H

#include "engine/audio/sound_queue.h"
#include "engine/ui/ui.h"
#include "formats/json.h"
#include "formats/map_reader.h"
#include "formats/values.h"
#include "games/common/actions.h"
#include "games/rules.h"

struct scene;

/// Adds NAME=VALUE to a link. It copies both.
typedef void link_writer_t(void *link, const char *name, const char *value);

/// A field that is not a single value, such as a drawn path. Zero when unused.
typedef struct byte_field {
    const char *name;
    size_t offset, size;
} byte_field_t;

/// A struct's fields by name, which is all that the app needs to parse and record it.
typedef struct schema {
    ty_parameter_span fields;
    size_t size;
    const byte_field_t *byte_fields; ///< Not for tuning values.
    int byte_field_count;
} schema_t;

typedef struct round_setup {
    int mode;    ///< Index in the game's modes.
    int players; ///< From 1 to the mode's `max_players`.
    uint64_t seed;
    const void *tuning; ///< Copied by the rules.
    ty_allocator allocator;
    ty_parallel parallel;
    /// The player's own ground, in a mode that `takes_map`; or all zero. It outlasts the rules.
    map_cells_t map;
} round_setup_t;

/// The half of a mode that replays depend on: a pure function of setup and intents.
typedef struct game_rules {
    /// Raise it when the same setup and intents would give another hash.
    int version;
    /// Any change to the library then counts as another version too.
    bool runs_on_crowd;

    schema_t tuning; ///< Every value that the rules could be retuned by.
    void (*default_tuning)(int mode, int level, void *tuning);
    schema_t intent; ///< All zero is no input. The app clamps each field to its range.

    /// Fails with TY_ERROR_ARGUMENT if tuning values, each in its range, make no game together.
    /// A map fails with TY_ERROR_FULL if it is too large, or TY_ERROR_NO_SOLUTION if it has no
    /// room.
    ty_status (*create)(const round_setup_t *setup, void **rules);
    void (*destroy)(void *rules);
    /// One tick, with an intent for each player. Allocates nothing, and is safe with any in range.
    void (*step)(void *rules, const void *intent);
    outcome_t (*outcome)(const void *rules);
    uint64_t (*hash)(const void *rules);
    /// Adds the mode's own fields to the open object.
    void (*write_json)(const void *rules, json_t *out);

    size_t bot_size; ///< A bot is a plain struct that owns nothing.
    void (*start_bot)(void *bot, skill_t level, uint64_t seed);
    /// Fills a zeroed intent; starts the round too. Returns false once its round is done.
    bool (*play_bot)(void *bot, const void *rules, void *intent);
    /// With `max_players`: tells a bot that has been started which seat it plays.
    void (*seat_bot)(void *bot, int seat);

    // With `runs_on_crowd`: the track, a struct of what decides the result. A replay holds each
    // change of it, so that rules of another version can show the same course of events.
    schema_t track;
    /// After each step, updates the last step's track. It is zero when a round begins.
    void (*write_track)(const void *rules, void *track);
    /// Takes the place of `step`, and ends it as `track` says. Safe with any track in range.
    void (*follow)(void *rules, const void *intent, const void *track);

    // Optional: a scene that --set, scripts and links can change by names that are not tuning.
    /// Adds one tick's pairs to its intent. With null `rules` and `intent`, it only checks that
    /// some state could take each pair, and fits `tuning` to them as a start.
    bool (*set)(const void *rules, const setting_t *pairs, int count, void *tuning, void *intent,
                problem_t *error);
    /// What `set` takes beyond the names of the intent's fields, as "one, two, three".
    const char *set_names;
    /// Adds to `link` the pairs that `set` would take to start the scene as it is now.
    void (*describe)(const void *rules, link_writer_t *add, void *link);
    /// Writes the intent that would begin that scene, which the app stores as it changes.
    void (*restate)(const void *rules, void *intent);
} game_rules_t;

/// Each action's button as a key cap, by its index in the bindings.
typedef struct key_caps {
    char in_use[MAX_ACTIONS][48]; ///< On the device in use.
    char second[MAX_ACTIONS][48]; ///< Its second key on the keyboard.
} key_caps_t;

/// Another round of the mode on show, set up afresh.
typedef struct round_change {
    const void *tuning; ///< Null asks for nothing. It is copied once the HUD has been laid out.
    int level;
    uint64_t seed;
    bool keeps_map;
} round_change_t;

/// Who plays the round on show. One player is a party of one.
typedef struct party {
    int count;
    /// Each person's controls; null for a bot, and while watching.
    input_t *inputs[MAX_PLAYERS];
    /// Several people play at once, each with an input of their own. Otherwise they all have the
    /// context's `input`.
    bool apart;
    const char *controls[MAX_PLAYERS]; ///< If so, what each plays with, or null. May hold key caps.
    bool bots[MAX_PLAYERS];
    bool in_corners; ///< The app shows sticks and buttons in the corners: see touch_room.
} party_t;

/// What the app hands down. Games change only what the three pointers at the top, and
/// `lessons`, lead to.
typedef struct game_context {
    ui_t *ui;
    input_t *input; ///< Read it in `control`. The HUD may press actions for its buttons.
    sound_queue_t *sounds;

    const struct game_mode *mode;
    party_t party;
    int width, height; ///< Framebuffer pixels, at least 1.
    float blend;       ///< How far this frame is from the last tick but one to the last, 0 to 1.
    const key_caps_t *keys;
    const bool *options; ///< The player's choice for each of the game's options.
    bool reduced_motion;

    /// One bit for each lesson that the player has done, which the app stores. See lesson_is_due.
    unsigned *lessons;
    bool watching;   ///< A bot or replay is playing: what `control` asks for is dropped.
    bool replay_bar; ///< The app's replay controls fill the bottom centre of the window.
    bool backdrop; ///< Behind the menu: only observe and draw run, with scenery_tour as the camera.
    bool card_shown; ///< The results card is up, at the right or bottom: see ui_rect "results".

    bool *pick_file;        ///< The HUD sets it to have the player pick a file for `open_file`.
    round_change_t *change; ///< The HUD sets it to leave this round for another.
    int level;              ///< Among the mode's levels, from 0.

    bool has_best;
    double best;           ///< This mode's record.
    const void *ghost;     ///< Rules replaying the best run on this seed in step, or null.
    const void *ghost_end; ///< That run as it ended, or null.
} game_context_t;

/// The action's button on the device in use, for "%s" in a prompt.
static inline const char *key_cap(const game_context_t *context, const action_t *action) {
    return context->keys->in_use[bindings_index(context->input->bindings, action)];
}

static inline const char *second_key_cap(const game_context_t *context, const action_t *action) {
    return context->keys->second[bindings_index(context->input->bindings, action)];
}

/// A game numbers its lessons from 0 to 31, and never reuses a number. A release that kept no
/// lessons counted a finished round as all those below this one.
enum {
    FIRST_ADVANCED_LESSON = 16
};

/// A lesson is due until the player has done what it teaches, however many rounds that takes.
static inline bool lesson_is_due(const game_context_t *context, int lesson) {
    return !context->watching && !(*context->lessons >> lesson & 1);
}

static inline void lesson_done_if(const game_context_t *context, int lesson, bool done) {
    *context->lessons |= (unsigned)(done && !context->watching) << lesson;
}

enum {
    MAX_CLEAR_AREAS = 8
};

/// A part of the window that no panel, prompt or card may cover, in pixels.
typedef struct clear_area {
    const char *name; ///< Such as "the target". Null ends the list.
    rect_t bounds;
    float corner_radius; ///< Half the width makes a disc.
} clear_area_t;

/// What the player sees and touches. `view` is its state: effects, camera, panel. Only `draw` may
/// build meshes, since headless runs call all the rest. Effects age in `observe`, by ticks.
typedef struct game_view {
    void *(*open)(const void *rules, const game_context_t *context); ///< Null if out of memory.
    void (*close)(void *view);
    /// Fills a zeroed intent for each player. The app's own buttons tap ACTION_START for a new
    /// round and ACTION_RETRY for the same one again, on the context's `input`.
    void (*control)(void *view, const void *rules, const game_context_t *context, void *intent);
    void (*observe)(void *view, const void *rules, const game_context_t *context);
    /// The top right corner, 48 points square, is the app's pause button.
    void (*hud)(void *view, const void *rules, const game_context_t *context);
    /// The middle of the results card: a headline and a few rows. The app puts the score and medal,
    /// or the players' places, above it and the buttons below. Null if no round ever ends.
    void (*results)(void *view, const void *rules, const game_context_t *context);
    void (*draw)(void *view, const void *rules, const game_context_t *context, struct scene *scene);
    /// Lists, in zeroed `areas`, what the player must see now: what they steer or aim at, the touch
    /// controls, or the closing picture. Call it after `hud` has been laid out.
    void (*keep_clear)(const void *view, const void *rules, const game_context_t *context,
                       clear_area_t areas[MAX_CLEAR_AREAS]);
    /// Optional. How many times faster than usual the player has asked ticks to come.
    float (*speed)(const void *view);
    /// Optional. Takes a file that the player dropped or picked, and that is no replay.
    void (*open_file)(void *view, const game_context_t *context, const char *path);
} game_view_t;

typedef struct game_mode {
    const char *name; ///< As --mode takes it.
    const game_rules_t *rules;
    const game_view_t *view;
    string_t title;
    string_t summary;          ///< One sentence for the menu.
    string_t score_format;     ///< Formats one double, such as "%.2f s". Null if it has no score.
    string_t score_format_one; ///< The same for a score of 1, where that differs.
    const char *easier;        ///< The mode to offer after three losses in a row, or null.
    bool lower_is_better;
    bool endless;   ///< Never reaches ROUND_OVER, so records are kept as they happen.
    bool has_ghost; ///< The best run on each seed is kept, and plays beside the player.
    bool is_long;   ///< A round takes minutes, so the app asks before one is given up.
    int levels;     ///< Courses with a record each; 0 if there is only one.
    const string_t *level_titles;
    /// For levels that are played in order: the label of the first button after a win. Or null.
    string_t advance;
    bool picks_level; ///< Its own start card chooses the level, so the menu lists none. The choice
                      ///< is stored.
    bool takes_map;   ///< From --map, or dropped on the window.

    // For several players on one screen; all zero in a mode for one.
    bool by_turns; ///< They take turns at the same controls, and do not play at once.
    int max_players;
    int usual_players; ///< If not 0, the menu and the command line seat this many unasked.
    const action_t *seat_action; ///< What each player's one button does.
} game_mode_t;

static inline string_t score_format(const game_mode_t *mode, double score) {
    return score == 1 && mode->score_format_one ? mode->score_format_one : mode->score_format;
}

/// A switch on the settings screen, off by default.
typedef struct game_option {
    const char *name; ///< As in the settings file.
    string_t title;
} game_option_t;

typedef struct game {
    const char *name;
    string_t title;
    string_t summary;
    void (*emblem)(ui_t *ui, float size); ///< For the menu: see art/emblems.h.
    /// Its own sounds, which are then made before play. Ends with null, or is null.
    const sound_recipe_t *const *sounds;
    const game_mode_t *modes; ///< The first is the default.
    int mode_count;
    /// Beyond those that every game has. Ends with null. A shared one, such as ACTION_START, is
    /// listed where its key is the game's own, so that it shows among the game's controls.
    const action_t *const *actions;
    const game_option_t *options; ///< May be null.
    int option_count;
    /// Behind the menu a bot plays this level of the first mode, from this many ticks into it.
    int backdrop_level, backdrop_ticks;
} game_t;

#endif
