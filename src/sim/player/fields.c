#include "sim/player/player.h"

static const Field PARTY_FIELDS[] = {
    {STATE(Party, count, INT, PUZZLE)},
    {STATE(Party, guests, INT, PUZZLE)},
    {STATE(Party, order, MEMBER, PUZZLE)},
    {STATE(Party, shown, MEMBER, INCIDENTAL)},
    {STATE(Party, abilities, SET, PUZZLE), .choices = ABILITY_NAMES},
    {STATE(Party, barred, SET, PUZZLE), .choices = ABILITY_NAMES},
};
const Record PARTY_RECORD = {RECORD(Party, PARTY_FIELDS)};

static const Field POSE_FIELDS[] = {
    {STATE(Pose, left, BOOL, INCIDENTAL)},
    {STATE(Pose, away, BOOL, INCIDENTAL)},
    {STATE(Pose, walking, BOOL, INCIDENTAL)},
};
const Record POSE_RECORD = {RECORD(Pose, POSE_FIELDS)};

static const Field BOOMERANG_FIELDS[] = {
    {STATE(Boomerang, phase, INT, TIMER)},
    {STATE(Boomerang, pos, VEC3, INCIDENTAL)},
    {STATE(Boomerang, target, VEC3, INCIDENTAL)},
    {STATE(Boomerang, strike, INT, INCIDENTAL)},
};
static const Record BOOMERANG_RECORD = {RECORD(Boomerang, BOOMERANG_FIELDS)};

static const Field FROST_FIELDS[] = {
    {STATE(Frost, ticks, INT, TIMER)},
    {STATE(Frost, middle, VEC3, INCIDENTAL)},
    {STATE(Frost, along, VEC3, INCIDENTAL)},
    {STATE(Frost, strike, INT, INCIDENTAL)},
};
static const Record FROST_RECORD = {RECORD(Frost, FROST_FIELDS)};

static const Field ICICLE_FIELDS[] = {
    {STATE(Icicle, age, INT, TIMER)},
    {STATE(Icicle, tip, VEC3, INCIDENTAL)},
    {STATE(Icicle, fall, FLOAT, INCIDENTAL)},
    {STATE(Icicle, strike, INT, INCIDENTAL)},
};
static const Record ICICLE_RECORD = {RECORD(Icicle, ICICLE_FIELDS)};

static const Field PLAYER_FIELDS[] = {
    {NESTED(Player, body, BODY_RECORD)},
    {NESTED(Player, pose, POSE_RECORD)},
    {STATE(Player, heading, VEC3, INCIDENTAL)},
    {STATE(Player, velocity, VEC3, INCIDENTAL)},
    {STATE(Player, respawn, VEC3, PUZZLE)},
    {STATE(Player, entrance, VEC3, INCIDENTAL)},
    {STATE(Player, state, CHOICE, PUZZLE), .choices = STATE_NAMES},
    {STATE(Player, age, INT, INCIDENTAL)},
    {STATE(Player, turned, BOOL, INCIDENTAL)},
    {STATE(Player, course, VEC3, INCIDENTAL)},
    {STATE(Player, target, VEC3, INCIDENTAL)},
    {STATE(Player, fly_window, INT, INCIDENTAL)},
    {STATE(Player, air_ticks, INT, INCIDENTAL)},
    {STATE(Player, ability_ticks, INT, INCIDENTAL)},
    {STATE(Player, ability_claimed, BOOL, INCIDENTAL)},
    {STATE(Player, ability_spent, BOOL, INCIDENTAL)},
    {STATE(Player, horn_last, BOOL, INCIDENTAL)},
    {STATE(Player, jump_cooldown, INT, TIMER)},
    {STATE(Player, switch_cooldown, INT, TIMER)},
    {STATE(Player, action_cooldown, INT, TIMER)},
    {STATE(Player, pause_cooldown, INT, INCIDENTAL)},
    {STATE(Player, interact_cooldown, INT, TIMER)},
    {STATE(Player, no_pause, BOOL, INCIDENTAL)},
    {STATE(Player, strike, INT, INCIDENTAL)},
    {STATE(Player, caught, INT, INCIDENTAL)},
    {STATE(Player, safe_ticks, INT, TIMER)},
    {STATE(Player, walk_yaw, FLOAT, INCIDENTAL)},
    {STATE(Player, walk_keys, INT, INCIDENTAL)},
    {NESTED(Player, boomerang, BOOMERANG_RECORD)},
    {NESTED(Player, frost, FROST_RECORD)},
    {NESTED(Player, icicle, ICICLE_RECORD)},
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
