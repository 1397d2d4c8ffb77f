// The formation that the player is editing, ahead of the tick that hands it to the rules.
#ifndef GAMES_FORMATIONS_PARADE_EDITOR_H
#define GAMES_FORMATIONS_PARADE_EDITOR_H

#include "games/common/wording.h"
#include "games/formations/game.h"
#include "games/formations/parade/rules/parade.h"
#include "games/formations/parade/rules/presets.h"

enum {
    MAX_SHAPE_VALUES = 12
};

/// A slider that moves by itself.
typedef struct sweep {
    bool on;
    float low, high;
    float angle; ///< The value is a cosine of this.
} sweep_t;

/// What a stroke on the field does.
typedef enum tool {
    TOOL_ORDER,
    TOOL_PATH,
    TOOL_PAINT,
    TOOL_RUB
} tool_t;

typedef struct editor {
    const parade_company_t *company; ///< The one that takes commands.
    ty_formation formation;
    char words[MAX_WORD_BYTES];
    bool changed, words_changed; ///< Since the last tick.
    int head_count; ///< What a change of shape tries to keep, so that rounding does not add up.
    int preset;     ///< The last one picked, or -1.
    tool_t tool;
    sweep_t sweeps[MAX_SHAPE_VALUES];
    float slider_tops[MAX_SHAPE_VALUES]; ///< Raised past the useful range, to suit an army.
    float limits[MAX_SHAPE_VALUES];      ///< The most that each value can be, given the others.
} editor_t;

/// Takes up the company's formation, whoever set it: the player, a script or a bot.
void editor_follow(editor_t *editor, const parade_company_t *company);

/// Changes to `next` if the company can take it, and otherwise tells the player why not.
bool editor_change(editor_t *editor, const ty_formation *next, const game_context_t *context);

/// The same, for a formation that was fitted to the head count, which stays as it was.
bool editor_reshape(editor_t *editor, const ty_formation *next, const game_context_t *context);

void editor_pick_shape(editor_t *editor, ty_shape shape, const game_context_t *context);

// These two form a mask: of the editor's words, or of what a picture shows.
void editor_spell(editor_t *editor, const game_context_t *context);
void editor_open_picture(editor_t *editor, const char *path, const game_context_t *context);

void editor_pick_preset(editor_t *editor, preset_t preset, const game_context_t *context);

/// Of the wall that is painted, or of the rubber, at a size that suits the company.
float editor_brush_radius(const editor_t *editor);

/// Widens the sliders that the formation has outgrown.
void editor_fit_sliders(editor_t *editor);

void editor_toggle_sweep(editor_t *editor, const ty_parameter *slider, int index);
void editor_step_sweeps(editor_t *editor, const game_context_t *context);
void editor_stop_sweeps(editor_t *editor);

#endif
