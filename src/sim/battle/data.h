/* What a game's files say about fighting. */
#ifndef SIM_BATTLE_DATA_H
#define SIM_BATTLE_DATA_H

#include "sim/battle/effect.h"
#include "sim/battle/statuses/status.h"
#include "sim/commands/command.h"
#include "sim/script/expression.h"

enum {
    FOES_MAX = 5,      /* in a battle at once */
    TRIGGERS_MAX = 32, /* of one enemy or one battle */
};

/* As its user sees it: an enemy's foes are the party. */
typedef enum Aim {
    AIM_FOE,
    AIM_FRONT_FOE,
    AIM_RANDOM_FOE,
    AIM_ALL_FOES,
    AIM_ALLY,
    AIM_ALL_ALLIES,
    AIM_SELF,
    AIM_FALLEN_ALLY,
    AIM_ANY,
} Aim;

typedef enum Delivery { DELIVERY_MELEE, DELIVERY_THROW, DELIVERY_CAST } Delivery;

enum { HITS_MAX = 99 };

/* Anything that takes a turn: a member's attack or skill, an item's use, or an enemy's move. */
typedef struct Skill {
    Text name;                  /* of the named move that it is, or is based on; or else 0 */
    int32_t code;               /* 1 more than the index of its MoveType, or 0 */
    int32_t run;                /* with `code`: the Step that calls its `run`, or NONE */
    int32_t title, description; /* Lines */
    Expression when;
    Amount cost, weight, hits;
    int32_t target; /* an Aim */
    int32_t delivery;
    Text clip, missile;
    CommandDef command;
    Bool command_each_hit, retarget, grapples;
    Span with; /* int32_t: Members */
    Bool free, steals, flees, costs_health;
    int32_t delay, extra_turns;
    int32_t windup, interval;
    Effect effect;
    int32_t steps;
} Skill;

typedef struct Stats {
    int32_t hp, attack, defence;
} Stats;

/* How a member fights. */
typedef struct MemberCombat {
    Stats stats;
    Nature nature;
    int32_t hp_per_level;
    Skill basic;
    Span skills; /* Skill */
} MemberCombat;

/* What an item adds while it is worn. */
typedef struct Modifier {
    Stats stats;
    Nature nature;
    int32_t points;
    int32_t cost;   /* in badge points, for each copy */
    int32_t copies; /* that one wearer can have on */
    Bool party;     /* the whole party wears it */
} Modifier;

/* What an item costs, and what it does. */
typedef struct ItemTraits {
    int32_t price;
    Bool key;
    Skill use;
    Modifier equip;
    Bool usable, wearable, on_fall;
} ItemTraits;

typedef struct BattleTrigger {
    Expression when;
    Bool repeat;
    int32_t steps;
} BattleTrigger;

typedef enum Pattern { PATTERN_RANDOM, PATTERN_CYCLE } Pattern;

/* A kind of enemy, as a game describes it. */
typedef struct EnemyDef {
    Text name;
    int32_t title, description; /* Lines */
    Text look;
    float scale;
    Stats stats;
    Nature nature;
    Bool flying, flippable;
    int32_t turns;
    int32_t pattern;
    Span moves;    /* Skill */
    Span triggers; /* BattleTrigger */
    int32_t xp, berries;
    int32_t drop, drop_chance;
    Span parts;  /* int32_t: EnemyDefs */
    Vec3 offset; /* of a part, from its owner */
    Bool minion;
} EnemyDef;

typedef struct Encounter {
    Span enemies; /* int32_t, from the front */
    Bool can_flee, demo, ambush;
    Text music;
    Span triggers;
} Encounter;

extern const Record SKILL_RECORD, NAMED_MOVE_RECORD, MEMBER_COMBAT_RECORD, ITEM_TRAITS_RECORD, ENEMY_DEF_RECORD,
    ENCOUNTER_RECORD, BATTLE_TRIGGER_RECORD;

static inline bool aims_at_foes(const Skill *skill) {
    return skill->target <= AIM_ALL_FOES;
}

/* Whether its user picks one fighter from several. */
static inline bool aims_by_choice(const Skill *skill) {
    return skill->target == AIM_FOE || skill->target == AIM_ALLY || skill->target == AIM_FALLEN_ALLY ||
           skill->target == AIM_ANY;
}

/* Whether it lands as a hit. */
static inline bool move_strikes(const Skill *skill) {
    bool forceful = skill->effect.has_damage || amount_given(skill->effect.power);
    return aims_at_foes(skill) || (skill->target == AIM_ANY && forceful);
}

static inline bool move_runs_code(const Skill *skill) {
    return skill->code && skill->run != NONE;
}

static inline bool aims_at_all(const Skill *skill) {
    return skill->target == AIM_ALL_FOES || skill->target == AIM_ALL_ALLIES;
}

#endif
