/// All of libtiltyard. Each header also works alone.
#ifndef TILTYARD_H
#define TILTYARD_H

#include "actions.h"
#include "animator.h"
#include "assignment.h"
#include "base.h"
#include "clock.h"
#include "company.h"
#include "crowd.h"
#include "easing.h"
#include "formation.h"
#include "hash.h"
#include "map.h"
#include "math.h"
#include "parameter.h"
#include "pool.h"
#include "projectiles.h"
#include "query.h"
#include "random.h"
#include "triggers.h"
#include "wind.h"

#endif
