/* A status is anything that a fighter has and that changes the rules for it: an ailment, a badge or a nature. Its
 * StatusDef in the Game holds what a file can say of it. If it has rules in C or in Lua, a StatusType holds those. Both
 * go by the status's index in Game.statuses, where the built-in ones come first. A game's status takes the place of a
 * built-in one of its name. */
#ifndef SIM_BATTLE_STATUSES_STATUS_H
#define SIM_BATTLE_STATUSES_STATUS_H

#include "sim/battle/amount.h"
#include "sim/battle/tags.h"

enum { STATUSES_MAX = 256, STATUS_TURNS_MAX = 99, HOOK_DEPTH_MAX = 8 };

typedef enum BuiltInStatus {
    STATUS_POISON,
    STATUS_FREEZE,
    STATUS_SLEEP,
    STATUS_FLYING,
    STATUS_FLIPPED,
    STATUS_FLIPPABLE,
    STATUS_ATTACK_BOOST,
    STATUS_ATTACK_DROP,
    STATUS_DEFENCE_BOOST,
    STATUS_DEFENCE_DROP,
    STATUS_UNDERGROUND,
    STATUS_AWAY,
    STATUS_CHARGE,
    STATUS_STUDIED,
    BUILT_IN_STATUSES
} BuiltInStatus;

/* A group of statuses is one status, by its index, or all that have a tag. */
static inline int32_t tag_group(int32_t tag) {
    return STATUSES_MAX + tag;
}

typedef enum Position { POSITION_GROUND, POSITION_AIR, POSITION_UNDERGROUND, POSITION_AWAY } Position;

/* When a status counts down. With ENDS_RECOVERY, its holder spends a turn on each count. */
typedef enum Ends { ENDS_TURN_END, ENDS_TURN_START, ENDS_ACTION, ENDS_HIT, ENDS_RECOVERY, ENDS_ROUND_END } Ends;

/* What getting it again does to its turns. */
typedef enum Again { AGAIN_LONGEST, AGAIN_ADD, AGAIN_REPLACE } Again;

/* What a status can forbid. The first six are the Orders. */
typedef enum Deed {
    DEED_ATTACK,
    DEED_SKILL,
    DEED_ITEM,
    DEED_PASS,
    DEED_WAIT,
    DEED_FLEE,
    DEED_SWAP,
    DEED_PASSED_TO,
    DEED_STOLEN_FROM
} Deed;

/* What statuses add to. */
typedef enum Stat {
    STAT_ATTACK,
    STAT_DEFENCE,
    STAT_COST,
    STAT_HEALING,
    STAT_AIM_WEIGHT,
    STAT_BLOCK_WINDOW,
    STAT_XP,
    STAT_BERRIES,
    /* These have no hook. */
    STAT_BLOCK,
    STAT_SUPER_BLOCK,
    STAT_MAX_HP,
    STAT_EXTRA_TURNS,
    STAT_COUNT
} Stat;

/* Beside each are the members of StatusCall that it fills. */
typedef enum StatusHook {
    /* Questions change `value` and nothing else. The first eight are the Stats. */
    HOOK_ATTACK,
    HOOK_DEFENCE,
    HOOK_COST,       /* move */
    HOOK_HEALING,    /* other: the healer, or NONE */
    HOOK_AIM_WEIGHT, /* other: the attacker */
    HOOK_BLOCK_WINDOW,
    HOOK_XP,
    HOOK_BERRIES,
    HOOK_RESISTANCE,    /* about */
    HOOK_INFLICT_TURNS, /* about; other: the target. It is asked of whoever inflicts. */
    HOOK_ALLOWS,        /* value: the Deed; move. It sets `why` to forbid. */
    /* These change `hit`, and nothing else. */
    HOOK_AIM,  /* it happens to the target */
    HOOK_DEAL, /* to the user */
    HOOK_TAKE, /* to the target */
    /* Occasions may do anything but wait. */
    HOOK_BATTLE_START,
    HOOK_BATTLE_END, /* value: the Result */
    HOOK_TURN_START,
    HOOK_TURN_END,
    HOOK_ACTION_START, /* move, item; other: the target. It sets `refused` to call the move off. */
    HOOK_ACTION_END,   /* likewise */
    HOOK_ORDER,        /* value: the Deed; other: its target, or NONE */
    HOOK_DEALT,        /* hit */
    HOOK_HURT,         /* hit, whose user is NONE if it is no attack */
    HOOK_HEALED,       /* value; other: the healer, or NONE */
    HOOK_USE_ITEM,     /* item; other: the target. It sets `refused` to keep the item. */
    HOOK_INFLICT,      /* about; value: its turns; other: its source, or NONE. It may set `refused`. */
    HOOK_GAINED,       /* about. Of the fighter's own statuses, only that one is called. */
    HOOK_LOST,         /* likewise; its state is cleared afterwards */
    HOOK_FALL,         /* hit. Healing the fighter prevents the fall. */
    HOOK_FELL,         /* hit */
    STATUS_HOOKS
} StatusHook;

static inline bool hook_can_refuse(StatusHook hook) {
    return hook == HOOK_ACTION_START || hook == HOOK_USE_ITEM || hook == HOOK_INFLICT;
}

/* Whom something must happen to for a hook to be called, as the holder sees it. */
typedef enum StatusWatch { WATCH_OWN, WATCH_ALLIES, WATCH_FOES, WATCHES } StatusWatch;

extern const char *const STATUS_HOOK_NAMES[], *const POSITION_NAMES[], *const DEED_NAMES[];

typedef struct BattleHit BattleHit;

/* One call of a hook. Fighters are indices into Battle.fighters. */
typedef struct StatusCall {
    Asker asker; /* an occasion's always has `sim` */
    StatusHook hook;
    StatusWatch watch;
    int32_t status, holder; /* whose hook this is */
    int32_t fighter;        /* whom it happens to; the holder, with WATCH_OWN */
    int32_t other;
    int32_t value;
    int32_t about; /* a status */
    uint32_t move; /* a Skill's offset in the Game, or 0 */
    int32_t item;
    BattleHit *hit;
    bool refused;    /* no further hook is called */
    const char *why; /* likewise */
} StatusCall;

static inline StatusCall status_call(StatusHook hook, int32_t fighter) {
    return (StatusCall){.hook = hook, .fighter = fighter, .other = NONE, .about = NONE, .item = NONE};
}

/* A status that is written in C or in Lua. Those of a game are its EXTENSION_STATUS rows. */
typedef struct StatusType {
    const char *name;
    const char *doc;
    const char *keys;                 /* its data as a YAML mapping; a script's are in its declaration instead */
    const char *title, *announcement; /* of a built-in one, whose words are not among the game's Lines */
    uint32_t hooks[WATCHES];          /* a bit for each StatusHook that `call` answers */
    uint32_t row;                     /* for `call` to know it by */
    void (*call)(const struct StatusType *type, StatusCall *call);
    Record state;        /* what each holder keeps for it */
    const void *initial; /* that state when it is gained, or NULL for zeros */
} StatusType;

/* What an enemy, a member, a worn item or a status makes a fighter weak to or safe from. Each is a Span of Rating. */
typedef struct Defences {
    Span immune, resistance; /* by group of statuses */
    Span weak_to, resists;   /* by tag */
} Defences;

/* What an enemy, a member or a worn item gives a fighter for the whole battle. */
typedef struct Nature {
    Span statuses; /* Rating: the stacks of each */
    Defences defences;
    TagSet tags;
} Nature;

/* How the arena draws a fighter that has the status. Every part is optional. */
typedef struct StatusLook {
    uint32_t tint; /* 0xRRGGBB, multiplied into the fighter's colour */
    Bool tinted;
    float scale;
    Text clip;            /* played unless the fighter is down or flipped */
    Bool rigid;           /* the clip's first frame and the tint replace every other pose and colour */
    int32_t slowdown;     /* the clip plays this many times slower */
    float squash, breath; /* with the clip, how far the fighter sags, and how far that rises and falls */
    Text drift;           /* a picture that keeps floating off the fighter's head */
    float drift_ahead, drift_up;
    Text cover; /* a look that is stretched over the fighter */
} StatusLook;

typedef struct StatusDef {
    Text name;
    int32_t title, description, announcement; /* Lines; use status_title and the like */
    Text icon;                                /* without one it is hidden */
    StatusLook look;
    TagSet tags;
    int32_t turns; /* 0 if it lasts */
    int32_t ends, again;
    int32_t max_stacks;
    TagSet broken_by, spent_by;
    Span opposes; /* Rating, by group */
    int32_t resistance_gain;
    Bool lasts_when_fallen, shared;
    int32_t order;
    Expression when;
    Bool stops_acting, no_block, no_defence, costs_health;
    int32_t position;
    uint32_t forbids; /* a bit for each Deed */
    Span grants;      /* moves */
    Amount stats[STAT_COUNT];
    Span damage_taken, damage_dealt; /* Rating, by tag */
    Amount turn_damage, turn_heal, turn_points;
    Amount thorns;
    int32_t counter; /* a move, or NONE */
    TagSet provoked_by;
    Defences defences;
    /* Derived by the loader. */
    int32_t type;            /* for status_type, or NONE */
    uint32_t hooks[WATCHES]; /* its type's */
    int32_t rank;            /* its place in Game.status_order */
    uint32_t state;          /* the offset of its type's state in a fighter's store */
    Text file;               /* or 0 if it is written in C */
    int32_t line;
} StatusDef;

extern const Record STATUS_RECORD, NATURE_RECORD;

extern const StatusType BUILT_IN_STATUS_TYPES[BUILT_IN_STATUSES];

/* Whether it is the engine's own, which no status of the game has replaced. */
bool status_is_built_in(const Game *game, int32_t status);

/* The built-in types, and then the game's. NULL past the last, and for NONE. */
const StatusType *status_type(const Game *game, int32_t type);

/* NONE if the game has none of that name. */
int32_t status_find(const Game *game, const char *name);

/* A status, or else a tag's group, or else NONE. */
int32_t status_group_find(const Game *game, const char *name);
bool status_in_group(const Game *game, int32_t status, int32_t group);

/* Its words. Each may be "". */
const char *status_name(const Game *game, int32_t status);
const char *status_title(const Game *game, int32_t status);
const char *status_description(const Game *game, int32_t status);
const char *status_announcement(const Game *game, int32_t status);

#endif
