// The cards before and after a battle: its briefing or set-up, and its results.
#include "games/common/cards.h"

#include "games/battle/view.h"

static const float set_up_width = 330; ///< Points.

void battle_set_up(battle_view_t *view, const game_context_t *context, round_change_t change,
                   int soldiers) {
    view->next_tuning = battle_default_tuning(BATTLE_SKIRMISH, change.level);
    view->next_tuning.soldiers = soldiers ? soldiers : view->next_tuning.soldiers;
    view->wants_set_up = false;
    change.tuning = &view->next_tuning;
    *context->change = change;
}

static void show_choices(battle_view_t *view, const battle_t *battle,
                         const game_context_t *context) {
    ui_t *ui = context->ui;
    int size = context->level / ENEMY_LEVELS, enemy = battle->tuning.enemy - 1;
    grouped_t counts[SKIRMISH_SIZES];
    const char *sizes[SKIRMISH_SIZES], *enemies[ENEMY_LEVELS];
    for (int i = 0; i < SKIRMISH_SIZES; i++) {
        counts[i] = group_digits(
            i == size ? battle->tuning.soldiers
                      : battle_default_tuning(BATTLE_SKIRMISH, i * ENEMY_LEVELS).soldiers);
        sizes[i] = counts[i].text;
    }
    for (int i = 0; i < ENEMY_LEVELS; i++) {
        enemies[i] = ui_string(ui, STR_ENEMIES[i]);
    }
    bool resized = ui_choice(ui, "soldiers", ui_string(ui, STR_SKIRMISH_SOLDIERS), sizes,
                             SKIRMISH_SIZES, &size);
    bool changed =
        ui_choice(ui, "enemy", ui_string(ui, STR_SKIRMISH_ENEMY), enemies, ENEMY_LEVELS, &enemy);
    round_change_t change = {
        .level = size * ENEMY_LEVELS + enemy, .seed = battle->seed, .keeps_map = true};
    UI_ROW(ui, .wrap = true) {
        if (ui_styled_button(ui, "ground", ui_string(ui, STR_NEW_GROUND), UI_CHIP)) {
            change.seed = next_seed(battle->seed);
            change.keeps_map = false;
            changed = true;
        }
        *context->pick_file = ui_styled_button(ui, "map", ui_string(ui, STR_OPEN_MAP), UI_CHIP);
    }
    if (resized || changed) {
        battle_set_up(view, context, change, resized ? 0 : battle->tuning.soldiers);
    }
}

static void show_set_up(battle_view_t *view, const battle_t *battle,
                        const game_context_t *context) {
    ui_t *ui = context->ui;
    bool beside = !is_upright(context) && ui_is_short(ui);
    ui_take_keys(ui);
    UI_COLUMN(ui, .id = beside ? "aside" : "orders", .anchor = beside ? UI_LEFT : UI_BOTTOM,
              .panel = true, .width = set_up_width) {
        ui_text(ui, UI_HEADING, "%s", ui_string(ui, STR_SKIRMISH));
        show_choices(view, battle, context);
        if (ui_styled_button(ui, "start", ui_string(ui, STR_START), UI_PRIMARY)) {
            input_tap(context->input, &ACTION_CONFIRM);
        }
    }
}

void battle_start_card(battle_view_t *view, const battle_t *battle, const game_context_t *context) {
    ui_t *ui = context->ui;
    if (context->watching) {
        return;
    }
    if (context->mode->picks_level) {
        show_set_up(view, battle, context);
        return;
    }
    invitation_t text = {STR_BATTLE, .goal = ui_string(ui, STR_SKIRMISH_SUMMARY),
                         .start = &ACTION_CONFIRM};
    char title[96];
    if (is_campaign(battle)) {
        int index = battle->tuning.battle - 1;
        snprintf(title, sizeof title, "%d. %s", index + 1, ui_string(ui, STR_BATTLES[index]));
        text.course = title;
        text.goal = ui_string(ui, STR_BRIEFINGS[index]);
    }
    UI_COLUMN(ui, .id = "orders", .anchor = UI_BOTTOM) {
        start_card(context, text);
    }
}

void battle_results(void *view_state, const void *rules, const game_context_t *context) {
    battle_view_t *view = view_state;
    const battle_t *battle = rules;
    ui_t *ui = context->ui;
    const side_t *own = &battle->fight.sides[SIDE_PLAYER],
                 *enemy = &battle->fight.sides[SIDE_ENEMY];
    int seconds = battle->played_ticks / TICKS_PER_SECOND;
    bool ends_campaign = battle->won && battle->tuning.battle == CAMPAIGN_BATTLES;
    results_headline(ui, ends_campaign                          ? STR_CAMPAIGN_WON
                         : battle->won                          ? STR_BATTLE_WON
                         : seconds >= battle->tuning.time_limit ? STR_TIME_UP
                                                                : STR_BATTLE_LOST);
    if (ends_campaign) {
        ui_text(ui, UI_BODY, "%s", ui_string(ui, STR_CAMPAIGN_ENDING));
    } else if (!battle->won && is_campaign(battle)) {
        ui_text(ui, UI_BODY, "%s", ui_string(ui, STR_BRIEFINGS[battle->tuning.battle - 1]));
    }
    ui_stat(ui, ui_string(ui, STR_BATTLE_KEPT), "%s / %s", group_digits(own->standing).text,
            group_digits(own->raised).text);
    ui_stat(ui, ui_string(ui, STR_BATTLE_ENEMY_FALLEN), "%s", group_digits(enemy->fallen).text);
    ui_stat(ui, ui_string(ui, STR_BATTLE_ENEMY_FLED), "%s", group_digits(enemy->fled).text);
    ui_stat(ui, ui_string(ui, STR_BATTLE_TIME), "%d:%02d", seconds / 60, seconds % 60);
    if (battle->rewound) {
        ui_text(ui, UI_CAPTION, "%s", ui_string(ui, STR_BATTLE_REWOUND));
    }
    if (context->mode->picks_level && !context->watching) {
        view->wants_set_up |= ui_button(ui, "set_up", ui_string(ui, STR_SET_UP));
    }
}
