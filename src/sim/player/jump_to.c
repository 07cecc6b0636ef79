#include "sim/player/states.h"
#include "sim/script/steps.h"

const StateType JUMP_TO_STATE = {.name = "jump_to", .kinds = IS_LEAPING, .stands = true};

typedef struct JumpTo {
    Vec3 jump_to;
    float height;
} JumpTo;

static const Field ARGS[] = {
    {PROP(JumpTo, jump_to, VEC3), .required = true,
     .doc = "The whole party leaps there, one after another, out of the submarine if it is in it."},
    {PROP(JumpTo, height, FLOAT), .initial = "4", .max = 1000, .unit = "units",
     .doc = "How far above the straight line the curve is pulled. The leap rises half of this."},
};

/* Returns whether this member has landed. */
static bool leap(Sim *sim, const JumpTo *jump, int32_t place, Body *body, Pose *pose) {
    const Player *player = &sim->world->player;
    int32_t ticks = sim->tuning->leap_ticks;
    int32_t delay = place * ticks / (party_followers(&sim->world->party) + 1);
    float part = (float)clampi(player->age + 1 - delay, 0, ticks) / (float)ticks;
    float before = body->pos.y;
    *body = body_at(vraise(vlerp(player->course, jump->jump_to, part), 2 * jump->height * part * (1 - part)));
    body->grounded = part == 0 || part == 1;
    body->rise = body->grounded ? 0 : (body->pos.y - before) * TICKS_PER_SECOND;
    pose->walking = false;
    pose_face(sim->world, pose, vsub(jump->jump_to, player->course));
    return part == 1;
}

static int32_t run(Sim *sim, Thread *thread, const void *args) {
    const JumpTo *jump = args;
    World *world = sim->world;
    Player *player = &world->player;
    if (in_battle(world)) {
        return step_fault(sim, thread, "nobody can leap during a battle");
    }
    if (thread->age == 0) {
        player_enter(sim, STATE_JUMP_TO);
        followers_release(world);
        player->course = player->body.pos;
        emit(sim, EVENT_LEAP);
    } else if (player->state != STATE_JUMP_TO) {
        return STEP_DONE; /* another step has taken the party meanwhile */
    }
    bool landed = leap(sim, jump, 0, &player->body, &player->pose);
    for (int32_t i = 0; i < party_followers(&world->party); i++) {
        landed = leap(sim, jump, i + 1, &world->followers[i].body, &world->followers[i].pose);
    }
    if (!landed) {
        return STEP_WAIT;
    }
    player->heading = vunit(vflat(vsub(jump->jump_to, player->course)), player->heading);
    player_enter(sim, STATE_FREE);
    party_place(sim, jump->jump_to);
    return STEP_DONE;
}

const StepType JUMP_TO_STEP = {.args = {RECORD(JumpTo, ARGS)}, .takes_control = true, .run = run};
