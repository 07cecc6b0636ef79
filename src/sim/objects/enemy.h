#ifndef SIM_OBJECTS_ENEMY_H
#define SIM_OBJECTS_ENEMY_H

#include "sim/creatures/creature.h"

typedef struct Enemy {
    Creature creature; /* first, as in an npc */
    float wander, sight, range;
    float speed, chase_speed;
    int32_t dizzy_ticks, freeze_ticks;
    int32_t on_touch;
    Encounter encounter;
} Enemy;

typedef enum Mood { MOOD_CALM, MOOD_ALERT, MOOD_CHASING, MOOD_WARDED } Mood;

typedef struct EnemyState {
    int32_t mood;
    Vec3 goal;             /* where it strolls to while it is calm */
    int32_t stroll;        /* ticks left to get there */
    int32_t rest;          /* ticks for which it stands first */
    int32_t dizzy, frozen; /* ticks left. While it is frozen it is gone, and its block stands in for it. */
    int32_t knock;         /* ticks for which the leader still reels from it */
} EnemyState;

/* One tick of a creature that has its wits: it strolls, chases, or backs away from the shield. */
void enemy_roam(Sim *sim, Obj obj);

/* Meets the leader as a touch does, from any distance. Returns false if the leader is safe from it now. */
bool enemy_meet(Sim *sim, Obj obj, bool ambush);

/* Whether a strike with these tags makes a block of it, where there is room for one. */
bool enemy_freezes(const Game *game, const ObjectDef *def, uint32_t tags);

#endif
