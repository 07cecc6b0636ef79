#include "sim/abilities/table.h"
#include "sim/player/states.h"

#define HEAD_ON 0.5F  /* a wall within 60 degrees of head-on ends a dash; others are slid along */
#define STALLED 0.25F /* so does being slowed to this part of its speed, as in a wedge */

/* The hop before a dash lasts until the leader lands, within these bounds. */
enum { HOP_LEAST = 6, HOP_MOST = 120 };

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
    uint32_t tags = leader_tags(sim->game, sim->world);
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

static const StateType DASH_STATE = {.name = "dash",
                                     .clip = "dash",
                                     .kinds = IS_DASHING,
                                     .stands = true,
                                     .begin = begin,
                                     .decide = decide,
                                     .steer = steer,
                                     .strike = strike};

static void hop(Sim *sim) {
    body_launch(&sim->world->player.body, sim->tuning->hop_speed);
    emit(sim, EVENT_HOP);
}

static void land(Sim *sim) {
    const Player *player = &sim->world->player;
    if (player->age >= HOP_MOST || (player->age >= HOP_LEAST && player->body.grounded)) {
        ability_enter(sim, &DASH_ABILITY, &DASH_STATE);
    }
}

/* The trace and recordings count the hop as a part of the slash. */
static const StateType HOP_STATE = {.name = "slash", .stands = true, .begin = hop, .decide = land};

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
    .reach = reach,
    .states = {&HOP_STATE, &DASH_STATE},
};
