/* The part of probe.h that says what a player can choose, and what can turn out several ways. */
#ifndef SIM_PROBE_CHOICES_H
#define SIM_PROBE_CHOICES_H

#include "sim/input/forced.h"
#include "sim/menus/screen.h"

/* Whether these steps may do more than talk and put on a show. */
bool probe_steps_act(const Game *game, int32_t first);

/* The steps that the help input would start with the leader at `pos`. */
int32_t probe_help_steps(const Game *game, const World *world, Vec3 pos);

/* Whether a swap from the pause menu could let the party do what its line cannot. */
bool probe_swap_matters(const Game *game, const World *world);

/* Whether a script has asked what is worn, and may have asked about this item. */
bool probe_wearing_matters(const Game *game, int32_t item);

/* Whether the pause menu lets it be used up only by a party that lacks health or points. */
bool probe_needs_wound(const Game *game, int32_t item);

/* Whether anyone lacks health or points, in a battle or out of one. */
bool probe_is_hurt(const Game *game, const World *world);

/* Whether one of a level's options has steps that act. */
bool probe_level_options_act(const Game *game);

/* What may happen in the battle that is under way. */
typedef struct BattleWays {
    bool harms;      /* its enemies can hurt the party */
    bool flees;      /* the party may */
    bool steals;     /* its enemies can */
    bool acts;       /* its triggers, or its enemies' moves, have steps that act */
    bool party_acts; /* so has a skill of the party's, or an item that only a battle lets it use */
} BattleWays;

BattleWays probe_battle_ways(const Game *game, const World *world);

/* Whether a battle is under way that has no result yet. */
static inline bool probe_battle_is_open(const World *world) {
    return in_battle(world) && world->battle.result == RESULT_NONE;
}

/* Whether a battle waits at its menu of orders. */
static inline bool probe_awaits_order(const World *world) {
    return world->battle.phase == PHASE_MENU && world->battle.thread == NONE;
}

/* The health that is left to the enemies, or to the party. */
int32_t probe_side_health(const World *world, bool foes);

/* The key that moves a battle on, for a player who attacks or waits, and gives up after a defeat. */
TfKey probe_battle_key(const Game *game, const World *world, bool attacks);

/* A hash of the flags, counters and items. */
uint64_t probe_holdings_hash(const Game *game, const World *world);

/* A hash of the whole World but its generator. */
uint64_t probe_hash_but_luck(const Game *game, const World *world);

/* A hash of what the puzzle state leaves out of an event or a battle that is under way. */
uint64_t probe_scene_hash(const World *world);

/* How the command that is under way may end. */
typedef struct CommandWays {
    bool fails;
    bool scores;     /* a success may score less than in full, and something may ask */
    bool partial;    /* likewise, a failure may score more than 0 */
    int32_t counter; /* the Variable that takes its score, or NONE */
} CommandWays;

CommandWays probe_command_ways(const Game *game, const World *world);

#endif
