#include "sim/player/player.h"

static const Field PARTY_FIELDS[] = {
    {STATE(Party, count, INT, PUZZLE), SAVED},
    {STATE(Party, guests, INT, PUZZLE), SAVED},
    {STATE(Party, order, MEMBER, PUZZLE), SAVED},
    {STATE(Party, shown, MEMBER, INCIDENTAL), DERIVED},
    {STATE(Party, bench, INT, PUZZLE), SAVED},
    {STATE(Party, abilities, SET, PUZZLE), ABILITY_CHOICES, SAVED},
    {STATE(Party, barred, SET, PUZZLE), ABILITY_CHOICES, DROPPED},
};
const Record PARTY_RECORD = {RECORD(Party, PARTY_FIELDS)};

static const Field POSE_FIELDS[] = {
    {STATE(Pose, left, BOOL, INCIDENTAL)},
    {STATE(Pose, away, BOOL, INCIDENTAL)},
    {STATE(Pose, walking, BOOL, INCIDENTAL)},
};
const Record POSE_RECORD = {RECORD(Pose, POSE_FIELDS)};

static const Field PLAYER_FIELDS[] = {
    {NESTED(Player, body, BODY_RECORD), SAVED},
    {NESTED(Player, pose, POSE_RECORD), DERIVED},
    {STATE(Player, heading, VEC3, INCIDENTAL), SAVED},
    {STATE(Player, velocity, VEC3, INCIDENTAL), DROPPED},
    {STATE(Player, respawn, VEC3, PUZZLE), DERIVED},
    {STATE(Player, entrance, VEC3, INCIDENTAL), DERIVED},
    {STATE(Player, state, INT, PUZZLE), SAVED},
    {STATE(Player, kinds, INT, INCIDENTAL), DERIVED},
    {STATE(Player, age, INT, INCIDENTAL), DROPPED},
    {STATE(Player, turned, BOOL, INCIDENTAL), DROPPED},
    {STATE(Player, course, VEC3, INCIDENTAL), DROPPED},
    {STATE(Player, target, VEC3, INCIDENTAL), DROPPED},
    {STATE(Player, fly_window, INT, INCIDENTAL), DROPPED},
    {STATE(Player, air_ticks, INT, INCIDENTAL), DROPPED},
    {STATE(Player, ability_ticks, INT, INCIDENTAL), DROPPED},
    {STATE(Player, ability_claimed, BOOL, INCIDENTAL), DROPPED},
    {STATE(Player, ability_spent, BOOL, INCIDENTAL), DROPPED},
    {STATE(Player, quick, BOOL, INCIDENTAL), DROPPED},
    {STATE(Player, jump_cooldown, INT, TIMER), DROPPED},
    {STATE(Player, switch_cooldown, INT, TIMER), DROPPED},
    {STATE(Player, action_cooldown, INT, TIMER), DROPPED},
    {STATE(Player, pause_cooldown, INT, INCIDENTAL), DROPPED},
    {STATE(Player, interact_cooldown, INT, TIMER), DROPPED},
    {STATE(Player, no_pause, BOOL, INCIDENTAL), SAVED},
    {STATE(Player, strike, INT, INCIDENTAL), DROPPED},
    {STATE(Player, caught, INT, INCIDENTAL), DROPPED},
    {STATE(Player, safe_ticks, INT, TIMER), DERIVED},
    {STATE(Player, walk_yaw, FLOAT, INCIDENTAL), DROPPED},
    {STATE(Player, walk_keys, INT, INCIDENTAL), DROPPED},
    {STATE(Player, effects, SET, INCIDENTAL), ABILITY_CHOICES, DROPPED},
    {STATE(Player, held_effects, SET, INCIDENTAL), ABILITY_CHOICES, DROPPED},
};
const Record PLAYER_RECORD = {RECORD(Player, PLAYER_FIELDS)};

static const Field FOLLOWER_FIELDS[] = {
    {NESTED(Follower, body, BODY_RECORD)},       {NESTED(Follower, pose, POSE_RECORD)},
    {STATE(Follower, lag, INT, INCIDENTAL)},     {STATE(Follower, directed, BOOL, INCIDENTAL)},
    {STATE(Follower, stride, VEC3, INCIDENTAL)},
};
const Record FOLLOWER_RECORD = {RECORD(Follower, FOLLOWER_FIELDS)};

static const Field HUD_FIELDS[] = {
    {STATE(Hud, ticks, INT, INCIDENTAL)},
    {STATE(Hud, berry_ticks, INT, INCIDENTAL)},
    {STATE(Hud, idle_ticks, INT, INCIDENTAL)},
    {STATE(Hud, berries, INT, INCIDENTAL)},
};
const Record HUD_RECORD = {RECORD(Hud, HUD_FIELDS)};
