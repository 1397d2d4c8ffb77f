// The foot soldier of the formations game: spear, shield and his company's colours.
#ifndef ART_SOLDIER_H
#define ART_SOLDIER_H

#include "engine/render/army.h"

/// Metres that he covers in one walk cycle: his phase is the distance walked over this.
#define SOLDIER_STRIDE 1.5f
#define SOLDIER_RUN_STRIDE 2.2f

extern const soldier_type_t soldier_type;

extern const figure_t soldier_high_detail, soldier_low_detail;
extern const clip_t soldier_idle, soldier_walk;

#endif
