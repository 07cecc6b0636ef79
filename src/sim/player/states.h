/* What the files of the player and the abilities share: the life cycle of a state, and walking. */
#ifndef SIM_PLAYER_STATES_H
#define SIM_PLAYER_STATES_H

#include "sim/abilities/effects.h"
#include "sim/objects/object.h"

extern const StateType SUBMARINE_STATE, DIVE_STATE, JUMP_TO_STATE;

/* Enters one of an ability's `states`. */
void ability_enter(Sim *sim, const AbilityType *type, const StateType *state);

/* The leader's ability that builds on this one with that gesture, or NULL. */
const AbilityType *leader_upgrade(const Sim *sim, const AbilityType *base, Gesture gesture);

/* Takes a press of the ability input that begins a GESTURE_SECOND_PRESS. Returns whether there was one. */
bool ability_second_press(Sim *sim);

/* Each returns why it could not begin, or NULL. */
const char *ability_tap(Sim *sim);
const char *ability_hold(Sim *sim);
const char *ability_air_jump(Sim *sim);

/* Called in each tick of a hold in which the ability input is up. It runs the state's `release`, or else ends the hold
 * with cancel_action. */
void ability_release(Sim *sim);

/* A new number for Strike.action. */
int32_t next_strike(Sim *sim);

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

/* Acts on the help, switch, pause, jump, ability and HUD inputs, in that order, or notes why one is refused. */
void player_buttons(Sim *sim);

void hud_toggle(Sim *sim);
void hud_watch_idle(Sim *sim);

#endif
