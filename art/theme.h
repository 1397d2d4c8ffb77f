// The interface's colours and typefaces.
#ifndef ART_THEME_H
#define ART_THEME_H

#include "engine/ui/theme.h"

extern const ui_theme_t THEME;

#endif
