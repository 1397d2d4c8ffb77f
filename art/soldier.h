// The foot soldier of the formations game: spear, shield and his company's colours.
#ifndef ART_SOLDIER_H
#define ART_SOLDIER_H

#include "engine/render/army.h"

/// Metres that he covers in one walk cycle: his phase is the distance walked over this.
#define SOLDIER_STRIDE 1.5f

extern const troop soldier_troop;

extern const figure soldier_fine, soldier_coarse;
extern const clip soldier_idle, soldier_walk;

#endif
