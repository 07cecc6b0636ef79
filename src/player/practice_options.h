/* What a descriptor asks of the practice tools and of the screenshots, read from the user's words. */
#ifndef PLAYER_PRACTICE_OPTIONS_H
#define PLAYER_PRACTICE_OPTIONS_H

#include "player/player.h"
#include "sim/game.h"

typedef struct TickRange {
    gint64 first, last, step; /* a step of 0 is no range */
} TickRange;

typedef struct PracticeOptions {
    gint64 seek;
    uint32_t overlays; /* TF_BIT of each Tool */
    TickRange frames;
} PracticeOptions;

/* `ticks` is the length of the inputs. Returns false if it added a problem. */
bool practice_options_read(const PlayerDesc *desc, const Game *game, uint32_t ticks, PracticeOptions *options,
                           Problems *problems);

#endif
