#include "sim/creatures/overworld.h"
#include "sim/player/states.h"

/* The first of two opposite directions wins. A stick's tilt counts where it leans that way; keys are a full tilt. */
static float axis(const Sim *sim, TfKey first, TfKey second) {
    if (!held(sim, first) && !held(sim, second)) {
        return 0;
    }
    TfKey key = held(sim, first) ? first : second;
    float tilt = input_tilt(sim->input, key);
    return (key == first ? 1.0F : -1.0F) * (tilt > 0 ? tilt : 1);
}

void follow_view(Sim *sim) {
    Player *player = &sim->world->player;
    uint32_t keys = sim->world->input.held & DIRECTION_BITS;
    player->walk_keys &= keys;
    if (player->walk_keys == 0 || player->walk_yaw == sim->world->view.yaw) {
        player->walk_yaw = sim->world->view.yaw;
        player->walk_keys = keys;
    }
}

Vec3 wished_direction(const Sim *sim) {
    if (!(sim->world->input.held & DIRECTION_BITS)) {
        return vec3(0, 0, 0);
    }
    Vec3 forward = yaw_direction(sim->world->player.walk_yaw);
    return vmad(vscale(vright(forward), -axis(sim, TF_LEFT, TF_RIGHT)), forward, axis(sim, TF_UP, TF_DOWN));
}

static float pace(const Sim *sim, float tilt) {
    switch (sim->input->settings.analog) {
    case TF_ANALOG_OFF:
        return 1;
    case TF_ANALOG_LOW:
        return tilt < sim->tuning->low_analog_tilt ? sim->tuning->low_analog_pace : 1;
    default:
        return minf(tilt, 1);
    }
}

void player_walk(Sim *sim) {
    Player *player = &sim->world->player;
    Vec3 wish = wished_direction(sim);
    if (vzero(wish)) {
        return;
    }
    player->heading = vunit(wish, player->heading);
    if (held(sim, TF_LEFT) || held(sim, TF_RIGHT)) {
        player->pose.left = held(sim, TF_LEFT);
    }
    player->pose.away = held(sim, TF_UP);
    if (player->walk_yaw != sim->world->view.yaw) {
        pose_face(sim->world, &player->pose, wish);
    }
    player->pose.away &= !leader_is(sim->world, IS_FLYING | IS_SHIELDED);
    sim->move.walk = vscale(player->heading, sim->tuning->walk_speed * pace(sim, vlength(wish)) * TICK_SECONDS);
    int32_t percent = leader_is(sim->world, IS_SUBMARINE) ? 100 : overworld_ask(sim, OVERWORLD_PACE, NONE, 100);
    if (percent != 100) {
        sim->move.walk = vscale(sim->move.walk, (float)percent / 100);
    }
}

void walk_at(Sim *sim, float pace) {
    if (!vzero(sim->move.walk)) {
        sim->move.walk = vscale(sim->world->player.heading, sim->tuning->walk_speed * pace * TICK_SECONDS);
    }
}

void pose_face(const World *world, Pose *pose, Vec3 direction) {
    Vec3 forward = yaw_direction(world_shown_view(world).yaw);
    Vec3 unit = vunit(vflat(direction), vec3(0, 0, 0));
    float right = vdot(unit, vright(forward));
    /* Nearly straight up or down the screen, it stays as it was instead of flipping to and fro. */
    pose->left = fabsf(right) > 0.2F ? right < 0 : pose->left;
    pose->away = vdot(unit, forward) > 0.5F;
}
