/* The presses that carry out a decision. */
#ifndef TOOLS_BATTLE_BUTTONS_H
#define TOOLS_BATTLE_BUTTONS_H

#include "tools/battle/policy.h"

/* The next tick's input. It works the menus, reads through any lines, takes the first option of any choice, and has
 * commands and blocks succeed by themselves. */
TfInput buttons_for(const World *world, Decision decision);

#endif
