// The table of tools.
#include "tools/tools.h"

const tool_t tools[] = {
    {.name = "slots", .summary = "Print a formation's slots as CSV, JSON or SVG", .run = run_slots},
    {.name = "assign", .summary = "Match units to slots with the least walking", .run = run_assign},
    {.name = "march", .summary = "Walk units to their slots, round each other", .run = run_march},
    {.name = "route", .summary = "Find the ways across a map", .run = run_route},
    {0},
};
