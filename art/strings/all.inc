// The parts of the table. Each row is STRING(NAME, "English", "Chinese").
#include "art/strings/app.inc"
#include "art/strings/archery.inc"
#include "art/strings/controls.inc"
#include "art/strings/formations.inc"
#include "art/strings/pickup.inc"
