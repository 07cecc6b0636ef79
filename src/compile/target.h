/* What a search is for, and its name. */
#ifndef COMPILE_TARGET_H
#define COMPILE_TARGET_H

#include "document/problems.h"
#include "sim/probe.h"

/* `name` is an object of the room, an item, a flag, "goal" or "end", in any letter case, and may begin with "object:",
 * "item:" or "flag:". NULL is the room's goal. Returns false after adding a problem at `file` and `line`. */
bool target_find(const Game *game, int32_t room, const char *name, Target *target, const char *file, unsigned line,
                 Problems *problems);

/* Such as "the goal" or "the item key". Free with g_free. */
char *target_in_words(const Game *game, int32_t room, Target target);

#endif
