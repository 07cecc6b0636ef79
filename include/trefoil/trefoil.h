/* libtrefoil: load a game, make worlds, step them and read them.
 *
 * A tick is 1/60 s. Lengths are in units, of which a party member is 2 tall; x is right, y is up, and a position is the
 * middle of a body's base. Names and other `const char *` results last as long as the game. A world, events or inputs
 * must be used with the game that made it. An index out of range or an unknown name gives a result that is all zero.
 *
 * Threads may share a game freely. A world, events or inputs may have many readers or one writer. */
#ifndef TREFOIL_TREFOIL_H
#define TREFOIL_TREFOIL_H

#include "trefoil/input.h"

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct TfGame TfGame;             /* everything loaded; it never changes */
typedef struct TfEvents TfEvents;         /* what happened in one tick */
typedef struct TfInputs TfInputs;         /* an inputs file, and a place in it */
typedef struct TfExtensions TfExtensions; /* see extend.h */

typedef struct TfVec3 {
    float x, y, z;
} TfVec3;

/* The library's version, such as "0.1.0". */
const char *tf_version(void);

/* Games. Where a call takes `errors` and that is not NULL, it is set to NULL on success, and otherwise to a line
 * "file:line: cause" for each mistake, which the caller passes to free(). Each tf_*_free accepts NULL. */

/* Loads a game's folder, a zip archive of it or a lone room, or returns NULL. `extensions` may be NULL, and must
 * outlast the game. */
TfGame *tf_game_load(const char *path, const TfExtensions *extensions, char **errors);

/* Frees a game. What was made from it can then only be freed. */
void tf_game_free(TfGame *game);

/* Worlds. */

/* A new game, before its first tick. */
TfWorld *tf_world_new(const TfGame *game, uint32_t seed);

/* The world that a save's text continues in, or NULL. */
TfWorld *tf_world_load(const TfGame *game, const char *save, uint32_t seed, char **errors);

/* The text of a save, to pass to free(). NULL unless the mode is TF_MODE_FIELD and no event is running. */
char *tf_world_save(const TfGame *game, const TfWorld *world);

/* Frees a world. */
void tf_world_free(TfWorld *world);

/* Makes `to` the same as `from`: a snapshot, or a return to one. It allocates nothing. */
void tf_world_copy(const TfGame *game, TfWorld *to, const TfWorld *from);

/* A hash of the whole world, as in the trace. It is the same on every platform, but not across versions. */
uint64_t tf_world_hash(const TfGame *game, const TfWorld *world);

/* Plays one tick, and replaces `events` with what happened in it. It does no I/O and allocates nothing. */
void tf_step(const TfGame *game, TfWorld *world, const TfInput *input, TfEvents *events);

/* Reading a world. */

typedef enum TfMode {
    TF_MODE_FIELD,
    TF_MODE_PAUSED,
    TF_MODE_DIALOGUE,
    TF_MODE_COMMAND,
    TF_MODE_BATTLE,
    TF_MODE_EVENT,
} TfMode;

typedef struct TfStatus {
    uint32_t tick; /* how many have been played */
    TfMode mode;
    const char *room;
    const char *state; /* the leader's, as in the trace: "free", "dash" and so on */
    bool grounded;     /* the leader is */
    bool ended;        /* the game has */
} TfStatus;

/* The world at a glance. */
TfStatus tf_status(const TfGame *game, const TfWorld *world);

typedef struct TfMember {
    const char *name;
    TfVec3 position;
} TfMember;

/* The leader at place 0, and then the followers, guests last. `name` is NULL past the last. */
TfMember tf_member(const TfGame *game, const TfWorld *world, int place);

typedef struct TfObject {
    const char *name, *type;
    TfVec3 position, size;
    bool present, active, solid;
} TfObject;

/* An object of the current room, counted from 0. `name` is NULL past the last. */
TfObject tf_object(const TfGame *game, const TfWorld *world, int index);

/* The object of the current room that has this name. */
TfObject tf_object_named(const TfGame *game, const TfWorld *world, const char *name);

/* The value of a flag or a counter, such as "berries". */
int32_t tf_flag(const TfGame *game, const TfWorld *world, const char *name);

/* How many of an item the party has. */
int32_t tf_item_count(const TfGame *game, const TfWorld *world, const char *name);

typedef struct TfBattle {
    const char *phase; /* as in the trace; NULL outside a battle */
    int32_t turn;      /* from 1 */
    int32_t points;    /* that the party has for skills */
} TfBattle;

/* The battle that is being fought. */
TfBattle tf_battle(const TfWorld *world);

typedef struct TfFighter {
    const char *name;
    int32_t hp;
    bool foe;
} TfFighter;

/* Those in the battle, counted from 0: the party and then its foes, each from the front. `name` is NULL past the last.
 */
TfFighter tf_fighter(const TfGame *game, const TfWorld *world, int index);

/* Events. */

/* An empty list, for tf_step to fill. */
TfEvents *tf_events_new(const TfGame *game);

/* Frees a list. */
void tf_events_free(TfEvents *events);

typedef struct TfEvent {
    const char *name;   /* as in the trace: "jump", "open" and so on */
    const char *object; /* the name that the trace adds to it, or NULL */
    const char *text;   /* "say": the line. "sound": its name. "fault", "runaway": the cause. Otherwise NULL. */
    TfVec3 position;
} TfEvent;

/* An event of the tick, counted from 0. `name` is NULL past the last. */
TfEvent tf_event(const TfGame *game, const TfEvents *events, int index);

/* Why an input was refused in the tick, as in the trace, or NULL. */
const char *tf_refusal(const TfEvents *events, TfKey key);

/* Inputs files. */

/* Reads an inputs file or a recording, or returns NULL. */
TfInputs *tf_inputs_load(const TfGame *game, const char *path, char **errors);

/* Frees them. */
void tf_inputs_free(TfInputs *inputs);

/* A new world at the file's starting point, with its seed. */
TfWorld *tf_inputs_world(const TfGame *game, const TfInputs *inputs);

/* The next tick's input, which lasts as long as `inputs`, or NULL after the last. */
const TfInput *tf_inputs_next(TfInputs *inputs);

#ifdef __cplusplus
}
#endif

#endif
