/* What an npc and an enemy share: behaviours, sight, and a safe way to walk. One that uses none of these keys costs
 * nothing. Any other has parts that are never present: a MIND, and an object for each behaviour, whose type is that
 * behaviour's row. So their props and state are loaded, saved, reloaded and digested like any object's. */
#ifndef SIM_CREATURES_CREATURE_H
#define SIM_CREATURES_CREATURE_H

#include "sim/objects/types.h"

/* Among the properties of both. */
typedef struct Creature {
    int32_t mind, behaviour, noticed; /* its parts, or 0 */
    float cone, hearing;
    int32_t on_notice;
    Bool swims;
} Creature;

extern const Record CREATURE_RECORD;

typedef struct Mind {
    Vec3 heading;
    float sight;   /* after whatever scripts make of it */
    int32_t alarm; /* ticks for which an npc still shows its "!" */
    Bool aware;    /* an npc has noticed the leader. An enemy has a Mood for that. */
    Bool stepped;  /* it has walked in this tick */
    Bool buried, attacking;
} Mind;

/* NULL for any other type. */
const Creature *creature_of(const Game *game, const ObjectDef *def);

/* Each is NULL for an object that has no mind. */
const Mind *mind_read(const Game *game, const World *world, const ObjectDef *def);
Mind *mind_of(Sim *sim, Obj obj);

/* The part of the behaviour that is running, or NONE. */
int32_t running_behaviour(const Game *game, const World *world, const ObjectDef *def);

/* On entering the room. */
void creature_start(Sim *sim, Obj obj, Vec3 heading, float sight);

/* Makes a part the running behaviour, or with 0, stops any. One that was not running starts. */
void creature_adopt(Sim *sim, Obj obj, int32_t part);

/* The same, and then one tick of it. */
void creature_behave(Sim *sim, Obj obj, int32_t part);

void creature_face(Sim *sim, Obj obj, Vec3 way);

/* Sight. */

/* Whether the leader is above ground, not unseen, and on its side of every interior's bounds. */
bool creature_can_reach(const Sim *sim, Obj obj);

/* How far it sees now, given its `sight` key. */
float creature_sight(Sim *sim, Obj obj, float sight);

/* Whether no solid lies between its eye and the leader. */
bool creature_has_line(Sim *sim, Obj obj);

/* Whether the leader is that near, within any cone, and in line. */
bool creature_spots(Sim *sim, Obj obj, float sight);

/* For drawing: how far it could see along a level unit vector, up to `most`. */
float creature_view(const Game *game, const World *world, int32_t index, Vec3 way, float most);

/* Walking. */

typedef struct Walked {
    bool moved;
    int32_t met; /* the enemy that was in its way, or NONE */
} Walked;

/* One tick's step. It stays where it is if the step is not a safe one. */
Walked creature_walk(Sim *sim, Obj obj, Vec3 way, float speed);

bool creature_has_ground(Sim *sim, Obj obj, Vec3 pos);

/* One tick of falling, or floating. One that is lost is put back at home. */
void creature_fall(Sim *sim, Obj obj);

#endif
