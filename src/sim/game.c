#include "sim/game.h"

const char *const ABILITY_NAMES[] = {"help",      "toss", "halt",   "fly",    "slash",  "dash",
                                     "horn_dash", "dig",  "freeze", "icicle", "shield", NULL};
