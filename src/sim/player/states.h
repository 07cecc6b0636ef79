/* What the files of the player share: the life cycle of a state, and walking. */
#ifndef SIM_PLAYER_STATES_H
#define SIM_PLAYER_STATES_H

#include "sim/objects/object.h"

/* Only `kinds` is required. */
typedef struct StateType {
    uint32_t kinds; /* IS_ACTION and the like */
    bool stands;    /* the directions do nothing */
    /* For a hold ability: why it cannot begin, or NULL. */
    const char *(*obstacle)(const Sim *sim);
    void (*begin)(Sim *sim);
    /* For a hold ability, in each tick without the input. By default the action is cancelled. */
    void (*release)(Sim *sim);
    /* At the start of each tick after the one in which it began. It may change the state. */
    void (*decide)(Sim *sim);
    /* Before the leader moves: makes `sim->move`, which is a plain walk or a fall, what this state does. */
    void (*steer)(Sim *sim);
    /* After bodies have moved, whoever is in control. */
    void (*strike)(Sim *sim);
} StateType;

extern const StateType TOSS_STATE, SLASH_STATE, DASH_STATE, FREEZE_STATE, ICICLE_STATE, FLY_STATE, BURROW_STATE,
    DIG_STATE, SHIELD_STATE, SUBMARINE_STATE, DIVE_STATE, JUMP_TO_STATE;

const StateType *state_type(PlayerState state);
const StateType *leader_state(const World *world);

void player_enter(Sim *sim, PlayerState state);

/* Each returns why it could not begin, or NULL. */
const char *ability_tap(Sim *sim);
const char *ability_hold(Sim *sim);

void ability_release(Sim *sim);

/* A new number for Strike.action. */
int32_t next_strike(Sim *sim);

/* What abilities have let loose moves and strikes. */
void boomerang_update(Sim *sim);
void frost_update(Sim *sim);
void icicle_update(Sim *sim);
void uproot_update(Sim *sim);

/* Under or out of the water. Returns why not, or NULL. */
const char *submarine_tap(Sim *sim);

/* The end of a tap ability that ran its course. */
void tap_finish(Sim *sim);

/* A volume in front of the leader, from `near` to `near + size.z` along the heading. */
Strike strike_ahead(const Sim *sim, uint32_t tags, float near, Vec3 size);

/* Brings `walk_yaw` round to the view's, once the directions that were held when the view turned are let go. */
void follow_view(Sim *sim);

/* The directions that are held, in the room's axes. Its length is the stick's tilt, and up to the root of 2. */
Vec3 wished_direction(const Sim *sim);

/* Turns the leader to the directions held, and makes `sim->move` a walk that way. */
void player_walk(Sim *sim);

/* Makes a walk this part of the full speed, whatever the stick's tilt. */
void walk_at(Sim *sim, float pace);

/* Turns a cut-out to face along a level direction. */
void pose_face(const World *world, Pose *pose, Vec3 direction);

/* The six buttons, in their order. */
void player_buttons(Sim *sim);

void hud_toggle(Sim *sim);
void hud_watch_idle(Sim *sim);

#endif
