/* What lasts from one battle to the next: health, points, experience and what is worn. It is all kept as what has been
 * lost or gained, so that it still means something after the game's numbers are edited. */
#ifndef SIM_BATTLE_GROWTH_H
#define SIM_BATTLE_GROWTH_H

#include "sim/battle/gains.h"
#include "sim/game.h"

enum { WHOLE_PARTY = NONE }; /* in place of a Member */

typedef struct Growth {
    int32_t levels;  /* gained; the level is one more */
    int32_t xp;      /* towards the next */
    int32_t choices; /* that new levels offer, and the player has not yet made */
    int32_t spent;   /* points */
    int32_t wounds[MEMBERS_MAX];
} Growth;

extern const Record GROWTH_RECORD, GAINS_RECORD;

/* Where the World keeps a member's own gains, or the whole party's, in a game whose `layout` has any. */
static inline uint32_t gains_offset(const Game *game, int32_t member) {
    return game->layout.gains + (uint32_t)(member + 1) * (uint32_t)sizeof(Gains);
}

Gains gains_of(const Game *game, const World *world, int32_t member);

/* Adds `times` of `more`, within what a stat can be. */
void gains_add(Gains *gains, const Gains *more, int32_t times);

/* For a member or the whole party. In a battle the fighters change at once. */
void raise_stats(Sim *sim, int32_t member, const Gains *gains);

/* With its levels, its gains and what it wears. */
Stats member_stats(const Game *game, const World *world, int32_t member);

/* Outside a battle, at least 1. */
int32_t member_hp(const Game *game, const World *world, int32_t member);

int32_t party_max_points(const Game *game, const World *world);
int32_t party_points(const Game *game, const World *world);

/* The experience that the next level takes in all. */
int32_t level_xp(const Game *game, const World *world);

/* A bit for each member who wears the item. None for an item that the whole party wears. */
uint32_t item_wearers(const Game *game, const World *world, int32_t item);

/* How many copies of the item act on the member: its own, and those that the whole party wears. */
int32_t item_worn(const Game *game, const World *world, int32_t item, int32_t member);

/* How many copies are worn in all. It is never more than the party has. */
int32_t item_in_use(const Game *game, const World *world, int32_t item);

/* All that the party has, and those that pay for what is worn, on the bench too. */
int32_t badge_points(const Game *game, const World *world);
int32_t badge_points_used(const Game *game, const World *world);

/* Takes off all that the member wears. */
void member_undress(Sim *sim, int32_t member);

/* Why the member cannot put on one more copy, or NULL. For an item of the whole party's, any member will do. */
const char *wear_obstacle(const Game *game, const World *world, int32_t item, int32_t member);

/* Puts one copy on the member, or takes one off. Returns why not, or NULL. */
const char *item_wear(Sim *sim, int32_t item, int32_t member, bool wear);

/* Takes the item off members until no more wear it than the party has. */
void item_limit_wearers(Sim *sim, int32_t item);

/* Takes items off, the game's last first, until the badge points pay for the rest. */
void limit_badges(Sim *sim);

/* Puts the item back on those who wear it in the copy of the World's belongings at this offset. */
void item_wear_again(Sim *sim, int32_t item, uint32_t copy);

/* Restores everyone's health, and the points. */
void party_rest(Sim *sim);

/* Returns the levels gained. A new level is also a rest. */
int32_t gain_xp(Sim *sim, int32_t xp);

#endif
