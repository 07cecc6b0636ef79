/* What lasts from one battle to the next: health, points, experience and what is worn. It is all kept as what has been
 * lost or gained, so that it still means something after the game's numbers are edited. */
#ifndef SIM_BATTLE_GROWTH_H
#define SIM_BATTLE_GROWTH_H

#include "sim/game.h"

struct Party;

typedef struct Growth {
    int32_t levels; /* gained; the level is one more */
    int32_t xp;     /* towards the next */
    int32_t spent;  /* points */
    int32_t wounds[MEMBERS_MAX];
} Growth;

extern const Record GROWTH_RECORD;

/* With its levels and what it wears. */
Stats member_stats(const Game *game, const World *world, int32_t member);

/* Outside a battle, at least 1. */
int32_t member_hp(const Game *game, const World *world, int32_t member);

int32_t party_max_points(const Game *game, const World *world);
int32_t party_points(const Game *game, const World *world);

/* The experience that the next level takes in all. */
int32_t level_xp(const Game *game, const World *world);

/* A bit for each member who wears the item. There are never more than the party has of it. */
uint32_t item_wearers(const Game *game, const World *world, int32_t item);

/* How many copies of the item act on the member: its own, and those that the whole party wears. */
int32_t item_worn(const Game *game, const World *world, int32_t item, int32_t member);

/* A bit for each member in the party, guests apart. Only they wear anything. */
uint32_t party_members(const struct Party *party);

/* Takes off all that the member wears. */
void member_undress(Sim *sim, int32_t member);

/* Puts the item on the member, or takes it off. Returns why not, or NULL. */
const char *item_wear(Sim *sim, int32_t item, int32_t member, bool wear);

/* Takes the item off members until no more wear it than the party has. */
void item_limit_wearers(Sim *sim, int32_t item);

/* Restores everyone's health, and the points. */
void party_rest(Sim *sim);

/* Returns the levels gained. A new level is also a rest. */
int32_t gain_xp(Sim *sim, int32_t xp);

#endif
