/* What the leader can do. An ability is one file that defines an AbilityType, and one row in table.h. The loader, the
 * menus, saves and the solver read the rows and name no ability. An ability is known by its index, and a set of them is
 * a word with a bit for each. */
#ifndef SIM_ABILITIES_ABILITY_H
#define SIM_ABILITIES_ABILITY_H

#include "sim/extensions.h"
#include "sim/objects/tags.h"
#include "sim/tuning.h"

/* What the player does with the ability input to use it. */
typedef enum Gesture {
    GESTURE_NONE,         /* nothing: it improves its prerequisite */
    GESTURE_HELP,         /* a press of the help input instead; it belongs to the party, not to a member */
    GESTURE_TAP,          /* let go before `hold_ticks`; a member has at most one of these */
    GESTURE_SECOND_PRESS, /* its prerequisite's tap, and another press within its `window` */
    GESTURE_TAP_AND_HOLD, /* its prerequisite's tap, and then a hold */
    GESTURE_HOLD,         /* held for `hold_ticks`, and as long as it is to last; likewise at most one */
} Gesture;

/* An ability's reach and timing under a game's tuning. What does not apply is zero. */
typedef struct Reach {
    float length;   /* how far ahead of the leader it strikes */
    float radius;   /* how far to each side of that line */
    float speed;    /* at which it moves the leader, in units a second */
    int32_t ticks;  /* the longest that it lasts, if there is a limit */
    int32_t window; /* the most ticks from the tap to a second press, or from a jump to the start of a flight */
} Reach;

/* `name`, `title` and `how` are required. */
typedef struct AbilityType {
    const char *name;        /* what files call it */
    const char *title, *how; /* what players read: its name, and how to use it */
    Gesture gesture;
    const struct AbilityType *prerequisite; /* a member must have that too, and it must be unlocked */
    uint32_t tags;                          /* that it strikes with */
    uint32_t kinds;                         /* what the leader is while it lasts: IS_FLYING and the like */
    bool thrown;                            /* it is narrow and goes far, so it is worth aiming straight at a thing */
    bool preferred; /* the solver tries it first, so a route uses it where another would do as well */
    Reach (*reach)(const Tuning *tuning);
    /* For GESTURE_TAP_AND_HOLD: whether the input has to stay down longer before it takes effect. */
    bool (*is_pending)(const World *world);
} AbilityType;

enum { ABILITIES_MAX = 32 };

extern const AbilityType *const BUILT_IN_ABILITIES[];
extern const uint32_t BUILT_IN_ABILITY_COUNT;

/* NULL past the last. */
static inline const AbilityType *ability_type(const Game *game, int32_t index) {
    return (uint32_t)index < BUILT_IN_ABILITY_COUNT
               ? BUILT_IN_ABILITIES[index]
               : extension_type(game, EXTENSION_ABILITY, (uint32_t)index - BUILT_IN_ABILITY_COUNT);
}

int32_t ability_count(const Game *game);

/* NONE if the game has no such row. */
int32_t ability_index(const Game *game, const AbilityType *type);

/* Sets of abilities: all of the game's, and one with its prerequisites and theirs. */
uint32_t all_abilities(const Game *game);
uint32_t ability_with_prerequisites(const Game *game, int32_t index);

static inline Reach ability_reach(const AbilityType *type, const Tuning *tuning) {
    return type->reach ? type->reach(tuning) : (Reach){0};
}

#endif
