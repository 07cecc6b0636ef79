/* Everyone who fights is a Fighter in one fixed array, the party first and the foes from FIRST_FOE, and is known by its
 * index there. The index changes when fighters trade places, and the `id` does not. What follows the size of the game,
 * which is its statuses and the state that scripts declare, lies in the fighter's store, after the World's struct. So a
 * Fighter may be moved to another index, or cleared, by assignment. */
#ifndef SIM_BATTLE_FIGHTER_H
#define SIM_BATTLE_FIGHTER_H

#include "sim/game.h"
#include "sim/player/player.h"

/* Each side's first is its front. */
enum { FIRST_FOE = PARTY_MAX, FIGHTERS = PARTY_MAX + FOES_MAX };

typedef struct Fighter {
    Bool present;
    int32_t id;    /* from 1, and never used twice in a battle */
    int32_t store; /* which is its own */
    int32_t kind;  /* the index of a Member or an EnemyDef */
    int32_t hp;
    Stats stats;     /* `hp` is its full health with its statuses; the others are without them */
    int32_t base_hp; /* its full health without them */
    int32_t turns;
    int32_t attacks; /* made in this turn; each weakens the next */
    Bool passed;     /* it has passed this turn */
    Bool lost_turn;  /* a status took its last turn, so no new one takes the next */
    int32_t next_move;
    uint32_t fired; /* a bit for each trigger */
    int32_t owner;  /* the id of the enemy that it is a part of, or 0 */
    int32_t loot;   /* 1 more than the Item that it has stolen, or 0 */
    Bool robbed;    /* of its drop */
    Bool revived;   /* it has given its rewards already */
    Text look;      /* in place of its kind's, or 0 */
    int32_t xp, berries;
    uint32_t statuses[STATUSES_MAX / 32]; /* a bit for each that it has, by rank */
    Bool falling;                         /* its `fall` hooks are running */
    /* Worked out from its statuses by fighter_refresh. */
    Bool stopped;
    int32_t position;
} Fighter;

/* One status on one fighter. A store has one for each status of the game, so they are kept small. */
typedef struct Holding {
    int16_t stacks;     /* 0 if the fighter does not have it */
    int16_t innate;     /* how many of them come from its Nature; no cure takes those */
    int16_t resistance; /* gained in this battle */
    uint8_t turns;      /* left, or 0 if it lasts */
    uint8_t marks;
    int32_t source; /* the id of whoever gave it, or 0 */
} Holding;

static inline bool is_foe(int32_t fighter) {
    return fighter >= FIRST_FOE;
}

static inline bool is_standing(const Fighter *fighter) {
    return fighter->present && fighter->hp > 0;
}

/* Standing, with no status that stops it. */
static inline bool can_act(const Game *game, const Fighter *fighter) {
    (void)game;
    return is_standing(fighter) && !fighter->stopped;
}

/* Coming and going. */

/* Puts a fresh Member or EnemyDef at this index, with its Nature's statuses. No hook is called. */
void fighter_create(Sim *sim, int32_t fighter, int32_t kind);

/* Turns an enemy into another, with the same id. With `keep`, it keeps its timed statuses, its scripts' state and its
 * health, which is at least `least_hp`. */
void fighter_become(Sim *sim, int32_t fighter, int32_t enemy, bool keep, int32_t least_hp);

/* After what a member wears has changed: takes off its fighter the statuses that went with it. */
void fighter_redress(Sim *sim, int32_t fighter);

/* NONE if it has gone, and for 0. */
int32_t fighter_by_id(const World *world, int32_t id);

/* Works out `stopped`, `position` and `stats.hp` again. Every call here does so itself. Call it after setting `hp` or
 * `base_hp`, and for everyone between actions, since a status's `when` may read anything. */
void fighter_refresh(Sim *sim, int32_t fighter);
void fighters_refresh(Sim *sim);

/* The words that trefoil.fighter_state declares, and those of a status's type. */
void *fighter_state(const Game *game, const World *world, int32_t fighter);
void *fighter_status_state(const Game *game, const World *world, int32_t fighter, int32_t status);

/* Asking. */

const Nature *fighter_nature(const Game *game, const World *world, int32_t fighter);

/* Whether its kind, or anything that it wears, has the tag. */
bool fighter_is(Asker asker, int32_t fighter, int32_t tag);

const Holding *fighter_holding(const Game *game, const World *world, int32_t fighter, int32_t status);

/* Its stacks of the status, or 0. */
int32_t fighter_has(const Game *game, const World *world, int32_t fighter, int32_t status);

/* The status that it has after this one, in the order in which they act. NONE comes before the first and after the
 * last. */
int32_t fighter_next_status(const Game *game, const Fighter *fighter, int32_t after);

/* NOLINTBEGIN(bugprone-macro-parentheses): `status` is a name being declared. */
#define EACH_STATUS(status, game, fighter) \
    for (int32_t status = NONE; (status = fighter_next_status(game, fighter, status)) != NONE;)
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether the fighter has it and its `when` holds. */
bool status_acts(Asker asker, int32_t fighter, int32_t status);

/* `value`, with what the fighter's statuses add, and then as hooks change it. `other` and `move` are for the hooks. */
int32_t fighter_adjust(Asker asker, int32_t fighter, Stat stat, int32_t value, int32_t other, uint32_t move);

static inline int32_t fighter_stat(Asker asker, int32_t fighter, Stat stat, int32_t value) {
    return fighter_adjust(asker, fighter, stat, value, NONE, 0);
}

int32_t fighter_attack(Asker asker, int32_t fighter);
int32_t fighter_defence(Asker asker, int32_t fighter);

/* In percent. From 100 it is immune. */
int32_t fighter_resistance(Asker asker, int32_t fighter, int32_t status);

/* Why it may not do this, which is "forbidden" or a hook's own words, or else NULL. */
const char *fighter_forbidden(Asker asker, int32_t fighter, Deed deed, uint32_t move);
bool fighter_can_block(Asker asker, int32_t fighter);

/* Whether a hit with these tags reaches where the fighter is. */
bool fighter_in_reach(const Fighter *fighter, TagSet tags);

/* Changing. */

/* `healer` may be NONE. It does nothing to the fallen. Returns the health gained. */
int32_t fighter_heal(Sim *sim, int32_t fighter, int32_t amount, int32_t healer);

/* Gives exactly this much health, to the fallen too. */
int32_t fighter_revive(Sim *sim, int32_t fighter, int32_t hp);

/* Takes health, with no attacker and no defence. It is not a hit, so it wakes nobody. */
void fighter_hurt(Sim *sim, int32_t fighter, int32_t amount, TagSet tags);

/* Silently. At 0 the fighter falls. */
void fighter_set_hp(Sim *sim, int32_t fighter, int32_t hp);
void fighter_set_position(Sim *sim, int32_t fighter, Position position);
void fighter_set_resistance(Sim *sim, int32_t fighter, int32_t status, int32_t percent);

typedef struct Infliction {
    int32_t status;
    int32_t source; /* a fighter, or NONE */
    int32_t turns;  /* 0 for the status's own */
    int32_t stacks;
    int32_t chance; /* percent */
    bool sure;      /* nothing is drawn, and only immunity or a hook stops it */
} Infliction;

static inline Infliction infliction_of(int32_t status, int32_t source) {
    return (Infliction){.status = status, .source = source, .stacks = 1, .chance = 100};
}

/* Returns whether it took hold. */
bool fighter_inflict(Sim *sim, int32_t fighter, Infliction infliction);

/* The same with nothing to stop it, and no announcement. */
void fighter_gain(Sim *sim, int32_t fighter, Infliction infliction);

/* Ends the passing statuses of a group. Returns whether there were any. */
bool fighter_cure(Sim *sim, int32_t fighter, int32_t group);

/* Takes a status off, even an innate one. */
void fighter_remove(Sim *sim, int32_t fighter, int32_t status);

/* For a status that it has. No stacks removes it, and no turns makes it last. */
void fighter_set_stacks(Sim *sim, int32_t fighter, int32_t status, int32_t stacks);
void fighter_set_turns(Sim *sim, int32_t fighter, int32_t status, int32_t turns);

/* Hooks. */

/* Calls the hooks of `call->fighter`'s statuses in their order, and then those of the others' that watch it, from the
 * party's front to the foes' back. Begin the call with status_call. */
void statuses_ask(Asker asker, StatusCall *call);

static inline void statuses_raise(Sim *sim, StatusCall *call) {
    statuses_ask(asker_in(sim), call);
}

/* The occasions that do more than call hooks. */

/* HOOK_BATTLE_START or HOOK_BATTLE_END, for everyone whose id is above `after`. */
void statuses_raise_all(Sim *sim, StatusHook hook, int32_t value, int32_t after);

/* Once the side's `turns` are set; it adds the extra ones. Both return whether there is anything to see. */
bool statuses_start_turn(Sim *sim, bool foes);
bool statuses_end_turn(Sim *sim, bool foes);

/* Returns false if a hook calls the move off. */
bool statuses_start_action(Sim *sim, int32_t fighter, uint32_t move, int32_t item, int32_t target);
void statuses_end_action(Sim *sim, int32_t fighter, uint32_t move, int32_t item, int32_t target);

/* When a fighter is about to act. Returns true, with its turns taken, if it spends them on getting up instead. */
bool fighter_recover(Sim *sim, int32_t fighter);

#endif
