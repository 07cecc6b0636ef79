/* The solver's one door into sim. A search steps Worlds with world_step and copies them as plain words. It reads them
 * through the headers below, and learns about object types and abilities from their rows. All else that it knows of the
 * rules is here: three shortcuts that change a World or a Game without playing, and the questions that no row answers.
 * The test `layout` checks that src/solve changes a World in no other way, and names no type, step or ability. */
#ifndef SIM_PROBE_H
#define SIM_PROBE_H

#include "sim/abilities/ability.h"
#include "sim/game_state.h"
#include "sim/objects/object.h"
#include "sim/probe_choices.h"
#include "sim/script_reads.h"
#include "sim/transfers.h"
#include "sim/world.h"

typedef enum TargetKind {
    TARGET_GOAL,   /* any goal of the first room */
    TARGET_OBJECT, /* of the first room: a door that is gone through, or anything else that turns active */
    TARGET_ITEM,
    TARGET_FLAG,
    TARGET_END,
    TARGET_NOTHING, /* it is never reached, so the search goes everywhere */
} TargetKind;

/* What a search is to reach. */
typedef struct Target {
    TargetKind kind;
    int32_t index;
} Target;

/* The shortcuts. No route relies on them, since each is played again without. */

/* Stands the leader at `pos`, at rest and ready, as if it had walked there. */
void probe_place_leader(const Game *game, World *world, Vec3 pos);

/* Puts the leader in the air at an upward speed. With 0 it stands there as if on a ledge, until it moves. */
void probe_place_aloft(World *world, Vec3 pos, float rise);

/* Changes the leader as that many presses of the switch input would, in no time. */
void probe_switch_leader(World *world, int32_t switches);

/* Makes a copy of a Game quicker to step, by leaving the followers where they are. */
void probe_skip_followers(Game *copy);

/* In a copy of `game`, has those who only walk about stand wherever they are, or with `still` false, walk again. */
void probe_still_walkers(Game *copy, const Game *game, bool still);

/* Whether the object is someone who has been made to stand, or a part of one. */
bool probe_is_stilled(const Game *game, const World *world, const ObjectDef *def);

/* Has a copy of a Game count as read all that `reads` says scripts have read, and note there what else they read. */
void probe_watch_scripts(Game *copy, uint8_t *reads);

/* The parts of a World that outlast a room: the places of script_reads.h, and then each room's persistent objects. */
uint32_t probe_part_count(const Game *game);

/* Adds to `used` what play in that room may use without noting it. */
void probe_note_standing_uses(const Game *game, int32_t room, uint8_t *used);

/* Adds the parts in which two Worlds differ. */
void probe_note_changes(const Game *game, const World *before, const World *after, uint8_t *used);

/* Gives a World another's values for every part that is not `used`. */
void probe_copy_unused(const Game *game, const uint8_t *used, World *world, const World *from);

/* Questions about the leader. */

/* Whether it is on its way to another room. */
static inline bool probe_is_leaving(const World *world) {
    return world->travel.leaving && world->travel.room != world->room;
}

/* Whether it stands in the field with nothing under way and no cooldown, so that any move can begin. */
bool probe_is_ready(const Game *game, const World *world);

/* Whether it has left something in place, such as a halted boomerang, that stays while the ability input is down. */
bool probe_holds_thrown(const World *world);

/* Whether a tap is still being made, or what it let loose has not yet ended or come to be held. */
bool probe_action_is_pending(const World *world);

/* Whether an ability lasts only while the ability input stays down, so that it must be held between moves. */
bool probe_is_holding(const World *world);

/* Whether an ability keeps it from doing anything but walk, and let go. */
bool probe_only_walks(const World *world);

/* While an ability is in use: whether an object has reacted to it. */
bool probe_strike_landed(const Game *game, const World *world);

/* Whether the directions that are held still follow an earlier angle of the camera. Letting go for a tick ends that. */
bool probe_steering_is_stale(const World *world);

/* How far it goes in a tick at a full tilt. */
float probe_stride(const Game *game, const World *world);

/* How far above its ground a jump can take it at the most, or a flight from the top of one. */
float probe_highest_climb(const Game *game, bool flying);

/* In the air after walking off an edge: whether a jump would still work after one more tick. */
bool probe_can_delay_jump(const Game *game, const World *world);

/* Whether it could be at `pos` without being deep in a solid. */
bool probe_leader_fits(const Game *game, const World *world, Vec3 pos);

/* Whether it could move that far in a straight line without meeting a solid or a hazard. */
bool probe_line_is_clear(const Game *game, const World *world, Vec3 from, Vec3 by);

/* Whether what it throws from `from` would get that far without meeting a solid. */
bool probe_throw_is_clear(const Game *game, const World *world, Vec3 from, Vec3 by);

/* Whether it is in a hold that ends by itself in time. */
bool probe_hold_runs_out(const Game *game, const World *world);

/* Questions about the space of the current room. */

/* Around its solids, and its objects where they start. */
Box probe_room_bounds(const Game *game, const World *world);

/* The heights between which the leader's feet can be, over some point. */
typedef struct Clearance {
    float floor, ceiling;
    bool stands; /* on the floor */
} Clearance;

/* Those that the room's solids leave under `top`, from the top down. Objects do not count. Returns how many. */
uint32_t probe_clearances(const Game *game, const World *world, Vec3 top, Clearance *found, uint32_t most);

/* Questions about the objects of the current room. */

/* A bit for each that is awake. The others do not change until something disturbs them. */
static inline const uint32_t *probe_awake(const Game *game, const World *world) {
    return WORLD_READ(world, uint32_t, game->layout.awake);
}

/* Whether a solid is right beside the object, in direction `way`. `obstacle` is then its object, or NONE for a wall. */
bool probe_is_blocked(const Game *game, const World *world, int32_t object, Vec3 way, int32_t *obstacle);

/* Whether it notices a rock or a block in its box. */
bool probe_feels_weight(const Game *game, const ObjectDef *def);

/* Whether a strike with these tags turns it into a block. */
bool probe_makes_block(const Game *game, const ObjectDef *def, uint32_t tags);

/* The zone around `pos` in which the respawn point follows the leader, or NONE. */
int32_t probe_respawn_zone(const Game *game, const World *world, Vec3 pos);

/* What an object is for, where that lets a search tell fewer states apart. */
typedef enum Purpose {
    PURPOSE_OTHER,
    PURPOSE_VIEW,     /* it only changes what is shown */
    PURPOSE_ITEM,     /* it gives an item */
    PURPOSE_BERRIES,  /* it gives berries */
    PURPOSE_REPEATER, /* it does the same each time, whether or not it has been set off before */
    PURPOSE_SIGNAL,   /* it does nothing but turn active, and start its steps */
    PURPOSE_FLOE,     /* footing that the party can lay almost anywhere */
    PURPOSE_PLATE,    /* it waits for something heavy */
} Purpose;

Purpose probe_purpose(const Game *game, const ObjectDef *def);
bool probe_presses_plate(const Game *game, const World *world, int32_t object);

/* Whether a player would see it come or go: it is visible, and has not already been cut, broken or picked up. */
bool probe_is_noticeable(const Game *game, const World *world, const ObjectDef *def);

/* A word or two for its being active, such as "pressed". NULL if it never is. */
const char *probe_active_word(const Game *game, const ObjectDef *def);

/* What the steps of scripts that are waiting have read, which decides what they will do. 0 if none is. */
uint64_t probe_journal_hash(const Game *game, const World *world);

/* Whether an event waits at a menu that the solver explores. A level's choice is a fork instead. */
bool probe_at_menu(const Game *game, const World *world);

#endif
