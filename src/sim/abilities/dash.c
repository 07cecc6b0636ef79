#include "sim/abilities/table.h"
#include "sim/player/states.h"

#define HEAD_ON 0.5F  /* a wall within 60 degrees of head-on ends a dash; others are slid along */
#define STALLED 0.25F /* so does being slowed to this part of its speed, as in a wedge */

static void begin(Sim *sim) {
    Player *player = &sim->world->player;
    player->course = player->target = player->heading;
    emit(sim, EVENT_DASH);
}

static void decide(Sim *sim) {
    Player *player = &sim->world->player;
    bool jump = claim(sim, TF_JUMP);
    bool ability = claim(sim, TF_ABILITY);
    if (player->turned || jump || ability) {
        player->ability_claimed = held(sim, TF_ABILITY);
        tap_finish(sim);
    }
}

static void steer(Sim *sim) {
    Player *player = &sim->world->player;
    Vec3 wish = wished_direction(sim);
    player->target = vunit(vadd(player->target, wish), vunit(wish, player->target));
    player->course = vlerp(player->course, player->target, sim->tuning->dash_steering);
    player->heading = vunit(player->course, player->heading);
    pose_face(sim->world, &player->pose, player->heading);
    player->pose.away = false;
    sim->move.walk = vscale(player->heading, sim->tuning->dash_speed * TICK_SECONDS);
}

static void strike(Sim *sim) {
    const Tuning *tuning = sim->tuning;
    Player *player = &sim->world->player;
    uint32_t tags = TAG_HORN | (leader_can(sim->game, sim->world, ABILITY_HORN_DASH) ? TAG_HORN_DASH : 0);
    Strike horn = strike_ahead(sim, tags, 0, vec3(tuning->horn_width, tuning->horn_height, tuning->dash_reach));
    bool reacted = objects_strike(sim, &horn);
    /* What it has just struck may be gone by the next tick. */
    player->turned = sim->moved.blocked && !reacted &&
                     (vdot(sim->moved.wall, player->heading) < -HEAD_ON ||
                      vlength(vflat(player->velocity)) < STALLED * tuning->dash_speed);
    if (player->turned) {
        emit(sim, EVENT_BONK);
    }
}

const StateType DASH_STATE = {
    .kinds = IS_DASHING, .stands = true, .begin = begin, .decide = decide, .steer = steer, .strike = strike};

static Reach reach(const Tuning *tuning) {
    return (Reach){.length = tuning->dash_reach,
                   .radius = tuning->horn_width / 2,
                   .speed = tuning->dash_speed,
                   .window = tuning->slash_windup};
}

const AbilityType DASH_ABILITY = {
    .name = "dash",
    .title = "Dash",
    .how = "Tap twice to charge ahead.",
    .gesture = GESTURE_SECOND_PRESS,
    .prerequisite = &SLASH_ABILITY,
    .tags = TAG_HORN,
    .kinds = IS_DASHING,
    .reach = reach,
};
