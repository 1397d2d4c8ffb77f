// Showing whichever screen is on top.
#include "app/screens/screens.h"

#include "engine/ui/host.h"

#include <math.h>

/// Behind the menus the scene is left bright; the least shade still makes the screen modal.
static const float MENU_SHADE = 0.001f, PAUSE_SHADE = 0.5f;

screen_command_t screens_show(screen_t screen, float seconds) {
    static void (*const SHOW[SCREEN_COUNT])(screen_t *) = {
        [SCREEN_PLAY] = show_play,
        [SCREEN_MENU] = show_menu,
        [SCREEN_MODES] = show_modes,
        [SCREEN_LEVELS] = show_levels,
        [SCREEN_REPLAYS] = show_replays,
        [SCREEN_SETTINGS] = show_settings,
        [SCREEN_CONTROLS] = show_controls,
        [SCREEN_PAUSE] = show_pause,
        [SCREEN_UNFINISHED] = show_unfinished,
        [SCREEN_QUESTION] = show_question,
        [SCREEN_STANDINGS] = show_standings,
        [SCREEN_JOIN] = show_join,
        [SCREEN_PODIUM] = show_podium,
        [SCREEN_CHALLENGE] = show_challenge,
    };
    screen_id_t top = top_screen(screen.menus);
    screen.menus->rebinding.seconds = fmaxf(0, screen.menus->rebinding.seconds - seconds);
    if (top != SCREEN_PLAY) {
        bool bright = screen.session->kind == SESSION_BACKDROP || top == SCREEN_STANDINGS ||
                      top == SCREEN_PODIUM;
        ui_shade(screen.ui, bright ? MENU_SHADE : PAUSE_SHADE);
    }
    SHOW[top](&screen);
    return screen.command;
}
