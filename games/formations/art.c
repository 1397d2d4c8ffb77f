// The strokes of formations' emblem.
#include "art/emblems.h"
#include "games/formations/game.h"

#define SOLDIER(x, y)                                                                             \
    LINE((x) + 5, (y) + 6, (x) + 5, (y)-8, 1.4f, TIMBER_LIGHT), DISC(x, (y) + 3.5f, 5.6f, CREAM), \
        DISC(x, (y) + 3.5f, 4.4f, BLUE_LIGHT), DISC(x, (y)-3, 3.4f, SKIN),                        \
        TRIANGLE((x)-5, (y)-3.5f, (x) + 5, (y)-3.5f, x, (y)-9, SILVER)

void formations_emblem(ui_t *ui, float size) {
    static const stroke_t STROKES[] = {SOLDIER(7, 11),  SOLDIER(23, 11), SOLDIER(39, 11),
                                       SOLDIER(15, 25), SOLDIER(31, 25), SOLDIER(23, 39)};
    show_strokes(ui, STROKES, TY_COUNT_OF(STROKES), size);
}
