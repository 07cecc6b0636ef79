/* A battle is all incidental: the solver goes through each within one move. */
#include "sim/battle/battle.h"

const char *const PHASE_NAMES[] = {"none",   "intro",    "between", "menu",   "skills", "items",  "bench",
                                   "target", "approach", "move",    "prompt", "strike", "return", "flee",
                                   "beat",   "victory",  "defeat",  "outro",  NULL};
const char *const RESULT_NAMES[] = {"none", "won", "lost", "fled", NULL};

#define WORDS(Struct, member) \
    { STATE(Struct, member, INT, INCIDENTAL) }

static const Field FIGHTER_FIELDS[] = {
    WORDS(Fighter, present),  WORDS(Fighter, id),      WORDS(Fighter, store),     WORDS(Fighter, kind),
    WORDS(Fighter, hp),       WORDS(Fighter, stats),   WORDS(Fighter, base_hp),   WORDS(Fighter, turns),
    WORDS(Fighter, attacks),  WORDS(Fighter, passed),  WORDS(Fighter, lost_turn), WORDS(Fighter, next_move),
    WORDS(Fighter, fired),    WORDS(Fighter, look),    WORDS(Fighter, owner),     WORDS(Fighter, loot),
    WORDS(Fighter, robbed),   WORDS(Fighter, revived), WORDS(Fighter, xp),        WORDS(Fighter, berries),
    WORDS(Fighter, statuses), WORDS(Fighter, falling), WORDS(Fighter, stopped),   WORDS(Fighter, position),
};
static const Record FIGHTER_RECORD = {RECORD(Fighter, FIGHTER_FIELDS)};

static const Field FIELDS[] = {
    {STATE(Battle, phase, CHOICE, INCIDENTAL), .choices = PHASE_NAMES},
    {STATE(Battle, result, CHOICE, INCIDENTAL), .choices = RESULT_NAMES},
    WORDS(Battle, ticks),
    WORDS(Battle, encounter),
    WORDS(Battle, enemy),
    WORDS(Battle, music),
    WORDS(Battle, first_strike),
    WORDS(Battle, can_lose),
    WORDS(Battle, turn),
    WORDS(Battle, foes_turn),
    WORDS(Battle, fired),
    WORDS(Battle, firings),
    WORDS(Battle, calm_since),
    WORDS(Battle, thread),
    WORDS(Battle, subject),
    WORDS(Battle, points),
    WORDS(Battle, order),
    WORDS(Battle, cursor),
    WORDS(Battle, actor),
    WORDS(Battle, target),
    WORDS(Battle, skill),
    WORDS(Battle, item),
    WORDS(Battle, command_failed),
    WORDS(Battle, ambush),
    WORDS(Battle, score),
    WORDS(Battle, aimed),
    WORDS(Battle, cause),
    WORDS(Battle, hits_made),
    WORDS(Battle, hits_due),
    WORDS(Battle, move_ticks),
    WORDS(Battle, beat),
    WORDS(Battle, stands),
    WORDS(Battle, focus),
    {STATE(Battle, zoom, FLOAT, INCIDENTAL)},
    WORDS(Battle, fallen),
    WORDS(Battle, led),
    WORDS(Battle, opening),
    WORDS(Battle, side_begun),
    WORDS(Battle, foe_moves),
    WORDS(Battle, chooser),
    WORDS(Battle, last_order),
    WORDS(Battle, orphaned),
    WORDS(Battle, finishing),
    WORDS(Battle, xp),
    WORDS(Battle, berries),
    WORDS(Battle, levels),
    WORDS(Battle, greeted_id),
    WORDS(Battle, last_id),
    {NESTED(Battle, block, BLOCKING_RECORD)},
    {NESTED(Battle, fighters, FIGHTER_RECORD)},
};
const Record BATTLE_RECORD = {RECORD(Battle, FIELDS)};
