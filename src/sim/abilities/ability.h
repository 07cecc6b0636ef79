/* What the leader can do. An ability is one file that defines an AbilityType, and one row in table.h. The loader, the
 * menus, saves and the solver read the rows and name no ability. An ability is known by its index, and a set of them is
 * a word with a bit for each. While it is in use the leader is in one of its states. What it lets loose is its effect,
 * which has state of its own in the World and may outlast them. */
#ifndef SIM_ABILITIES_ABILITY_H
#define SIM_ABILITIES_ABILITY_H

#include "sim/events.h"
#include "sim/extensions.h"
#include "sim/objects/tags.h"
#include "sim/tuning.h"
#include "trefoil/input.h"

/* What the player does with the ability input to use it. */
typedef enum Gesture {
    GESTURE_NONE,         /* nothing: it improves its prerequisite */
    GESTURE_HELP,         /* a press of the help input instead; it belongs to the party, not to a member */
    GESTURE_TAP,          /* let go before `hold_ticks` */
    GESTURE_SECOND_PRESS, /* its prerequisite's tap, and another press within its `window` */
    GESTURE_TAP_AND_HOLD, /* its prerequisite's tap, and then a hold */
    GESTURE_HOLD,         /* down for `hold_ticks`, then lasts until let go */
    GESTURE_AIR_JUMP,     /* a press of jump instead, where there is no ground to jump from */
} Gesture;

/* An ability's reach and timing under a game's tuning. What does not apply is zero. */
typedef struct Reach {
    float length;   /* how far ahead of the leader it strikes */
    float radius;   /* how far to each side of that line */
    float speed;    /* at which it moves the leader, in units a second */
    int32_t ticks;  /* the longest that it lasts, if there is a limit */
    int32_t window; /* the most ticks from the tap to a second press, or from a jump to the start of a flight */
} Reach;

/* What ends an effect early. */
typedef enum EffectEnding {
    ENDS_ON_CANCEL = 1U << 0U, /* see cancel_action */
    ENDS_ON_SPRING = 1U << 1U,
    ENDS_ON_PAUSE = 1U << 2U,
    ENDS_ON_PLACING = 1U << 3U, /* the party is stood somewhere else */
} EffectEnding;

typedef enum EffectStatus {
    EFFECT_OVER,
    EFFECT_GOES_ON,
    EFFECT_HELD, /* it stays as it is for as long as the ability input is down */
} EffectStatus;

/* What an ability lets loose, such as a boomerang. There is at most one of each at a time; see effect_begin. */
typedef struct AbilityEffect {
    const char *name;
    Record state;     /* all zero while there is none; saves leave it out */
    uint32_t ends_on; /* a set of EffectEnding */
    bool blocks;      /* switching and the ability input are refused meanwhile, and its name is the reason */
    /* In each tick after bodies have moved, whoever is in control. */
    EffectStatus (*update)(Sim *sim, void *state);
    /* Optional: where it is, for drawing the ability's `look`. */
    Vec3 (*position)(const void *state);
} AbilityEffect;

enum { ABILITIES_MAX = 32, ABILITY_NAME_MAX = 32, ABILITY_STATES_MAX = 4 };

#define ABILITY_BIT(ability) (1U << (unsigned)(ability))

/* `name`, `title` and `how` are required. A tap, a second press and a hold need a state, and a tap and a hold a cue. */
typedef struct AbilityType {
    char name[ABILITY_NAME_MAX]; /* what files call it; an array, so that ABILITY_NAMES can be a constant */
    const char *title, *how;     /* what players read: its name, and how to use it */
    const char *look;            /* drawn at its effect's position, or else on the leader while it is in use */
    Gesture gesture;
    int32_t air_uses; /* of a game's own: how often it can begin before the leader lands, or 0 for no limit */
    const struct AbilityType *prerequisite; /* a member must have that too, and it must be unlocked */
    uint32_t tags;                          /* that it strikes with */
    bool thrown;                            /* it is narrow and goes far, so it is worth aiming straight at a thing */
    bool preferred;    /* the solver tries it first, so a route uses it where another would do as well */
    bool quick;        /* `horn_cooldown` follows it, instead of `action_cooldown` */
    bool partner;      /* a member can use it from anywhere in the line */
    EventKind cue;     /* emitted as a built-in tap or hold begins */
    Reach fixed_reach; /* for a row without `reach` */
    Record state;      /* of a game's own; see use.h */
    /* Optional: why it cannot begin, or NULL. */
    const char *(*refuse)(const struct AbilityType *type, Sim *sim);
    Reach (*reach)(const Tuning *tuning);
    const struct StateType *states[ABILITY_STATES_MAX]; /* see player.h; its gesture enters the first */
    AbilityEffect effect;
} AbilityType;

/* The built-in ones' names, ending with NULL. Files take theirs from the Game, through ability_names. */
extern const char *const ABILITY_NAMES[];

/* The end of the initialiser of a Field that names abilities. */
#define ABILITY_CHOICES .choices = ABILITY_NAMES, .open = true

/* A game's, by index and ending with NULL. A built-in one that the game's own hides is "". */
typedef struct AbilityNames {
    const char *items[ABILITIES_MAX + 1];
} AbilityNames;

AbilityNames ability_names(const Game *game);

/* NONE if the game has no ability of that name. */
int32_t ability_named(const Game *game, const char *name);

/* A game's own words for an ability. */
typedef struct AbilityText {
    int32_t name;        /* the ability */
    int32_t title, hint; /* Lines */
} AbilityText;

extern const AbilityType *const BUILT_IN_ABILITIES[];
extern const uint32_t BUILT_IN_ABILITY_COUNT;

static inline uint32_t built_in_abilities(void) {
    return ABILITY_BIT(BUILT_IN_ABILITY_COUNT) - 1;
}

/* NULL past the last. */
static inline const AbilityType *ability_type(const Game *game, int32_t index) {
    return (uint32_t)index < BUILT_IN_ABILITY_COUNT
               ? BUILT_IN_ABILITIES[index]
               : extension_type(game, EXTENSION_ABILITY, (uint32_t)index - BUILT_IN_ABILITY_COUNT);
}

int32_t ability_count(const Game *game);

/* The input that its gesture is made with. */
TfKey ability_input(const AbilityType *type);

/* NONE if the game has no such row. */
int32_t ability_index(const Game *game, const AbilityType *type);

/* Sets of abilities: all of the game's, those with a gesture, and one with its prerequisites and theirs. */
uint32_t all_abilities(const Game *game);
uint32_t abilities_with_gesture(const Game *game, Gesture gesture);
uint32_t ability_with_prerequisites(const Game *game, int32_t index);

/* The `kinds` that any of its states names. */
uint32_t ability_kinds(const AbilityType *type);

/* Whether the directions do nothing in all of its states. */
bool ability_stands(const AbilityType *type);

/* The tags that the taps in a set strike with. */
uint32_t tap_tags(const Game *game, uint32_t set);

/* NOLINTBEGIN(bugprone-macro-parentheses): `index` is a name being declared. */
#define EACH_ABILITY(index, set) \
    for (int32_t index = ability_after(set, NONE); index != NONE; index = ability_after(set, index))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The next in a set, or NONE. */
static inline int32_t ability_after(uint32_t set, int32_t index) {
    uint64_t later = (uint64_t)set >> (unsigned)(index + 1);
    return later ? index + 1 + __builtin_ctzll(later) : NONE;
}

static inline Reach ability_reach(const AbilityType *type, const Tuning *tuning) {
    return type->reach ? type->reach(tuning) : type->fixed_reach;
}

#endif
