/* Beats: the pieces that every move is acted out in. The Battle has one at a time. Its kind is the phase
 * (PHASE_APPROACH, PHASE_PROMPT, PHASE_STRIKE or PHASE_RETURN) and its clock is `Battle.ticks`, so it can be drawn with
 * no knowledge of what began it. A move of data alone is a fixed run of beats. A move with code begins each itself, and
 * between them the phase is PHASE_MOVE, in which everyone stays where `Battle.stands` has them. */
#ifndef SIM_BATTLE_MOVES_BEAT_H
#define SIM_BATTLE_MOVES_BEAT_H

#include "sim/battle/statuses/status.h"
#include "sim/commands/block.h"
#include "sim/commands/command.h"

/* Where a fighter stands. From STAND_BESIDE on, it is that plus the index of the fighter that it has walked up to. */
enum { STAND_HOME, STAND_FORWARD, STAND_BESIDE };

enum { BEAT_NAME_SIZE = 64, BEAT_TICKS_MAX = 3600 };

typedef struct Beat {
    int32_t who;
    uint32_t with; /* a bit for each partner that acts it out too */
    uint32_t targets;
    int32_t from;   /* where `who` stood before; `Battle.stands` has where it is going */
    int32_t length; /* of a walk or a leap */
    Bool leaps;
    /* Hit n of a strike comes when `ticks` is windup + n * interval, and FOLLOW_THROUGH_TICKS follow the last. */
    int32_t windup, hits, interval;
    int32_t delivery;
    Bool hostile;       /* it is aimed at the other side */
    Bool blockable;     /* the party's presses count as blocks */
    Text clip, missile; /* read these with beat_clip and beat_missile */
    Bool named;         /* code gave those names, so they are not in the Game */
    Bool landed;        /* the hit of a strike that code began has come */
    int32_t guard;      /* and this is how well it was blocked */
} Beat;

/* What code asks for. A time of 0 is the usual one: APPROACH_TICKS, or the current move's `windup`. */
typedef struct BeatOptions {
    int32_t ticks;
    bool leaps;
    bool unblockable;
    int32_t delivery;
    const char *clip, *missile; /* NULL for the move's own; cut at BEAT_NAME_SIZE */
} BeatOptions;

/* "" for none. */
const char *beat_clip(const Game *game, const World *world);
const char *beat_missile(const Game *game, const World *world);

/* The rest is for a move's code, which may begin a beat only while this holds: its thread is the move's own, and the
 * phase is PHASE_MOVE. It then waits while beat_running. */
bool beat_may_begin(const World *world, int32_t thread);

/* Whether the code must go on waiting: for a beat, for a strike's hit, or for a move that it has used. */
bool beat_running(const World *world);

/* Walks or leaps up to `target`, or with NONE or itself, steps forward. */
void beat_approach(Sim *sim, int32_t who, int32_t target, BeatOptions options);

/* Goes back to its place. Whoever is still out when the move ends does so unasked. */
void beat_retreat(Sim *sim, int32_t who, BeatOptions options);

/* Runs a command. One that aims has a mark for each of `targets`. Afterwards `Battle.command_failed`, `score` and
 * `aimed` have its result. */
void beat_prompt(Sim *sim, int32_t who, CommandDef command, uint32_t targets);

/* Winds up for one hit, and stops running when the hit is due, with `Beat.guard` set. The code then deals the hit
 * itself, calls beat_follow_through, and waits again. */
void beat_strike(Sim *sim, int32_t who, uint32_t targets, BeatOptions options);
void beat_follow_through(Sim *sim);

/* That hit on one target, with its user, guard, score and the engine's tags, but no amount. */
BattleHit beat_hit(Sim *sim, int32_t target);

/* Turns the camera on a fighter, or with NONE on everyone, until the move ends. A zoom of 1 is the usual distance. */
void battle_focus(Sim *sim, int32_t fighter, float zoom);

#endif
