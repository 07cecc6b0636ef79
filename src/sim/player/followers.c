/* Followers are bodies like the leader, but nothing ever depends on where they are. */
#include "sim/bodies.h"
#include "sim/player/states.h"

#define CATCH_UP 1.3F /* times the leader's speed */
#define SLACK 1.0F    /* beyond its gap, before it counts as lagging */
#define BEHIND 0.1F   /* farther from the camera, so that two cut-outs are not in one plane */
enum { LAG_TICKS = 90 };

static const Body *body_ahead(const World *world, int32_t index) {
    while (index > 0 && world->followers[index - 1].directed) {
        index--;
    }
    return index == 0 ? &world->player.body : &world->followers[index - 1].body;
}

void followers_release(World *world) {
    for (int32_t i = 0; i < party_followers(&world->party); i++) {
        world->followers[i].directed = false;
    }
}

void followers_regroup(Sim *sim, int32_t first) {
    World *world = sim->world;
    for (int32_t i = first; i < party_followers(&world->party) && !sim->game->solo; i++) {
        if (world->followers[i].directed) {
            continue;
        }
        const Body *ahead = body_ahead(world, i);
        Body body = *ahead;
        Move back = falling(sim);
        back.walk = vscale(world->player.heading, -0.25F * sim->tuning->follow_gap);
        for (int stride = 0; stride < 4 && body.grounded; stride++) {
            Body next = body;
            member_move(sim, &next, &back);
            body = next.grounded ? next : body;
        }
        world->followers[i] = (Follower){.body = body, .pose.left = world->player.pose.left};
    }
}

void followers_bring_up(Sim *sim) {
    World *world = sim->world;
    for (int32_t i = 0; i < party_followers(&world->party) && !sim->game->solo; i++) {
        Follower *follower = &world->followers[i];
        const Body *ahead = body_ahead(world, i);
        if (follower->directed || vdistance(ahead->pos, follower->body.pos) <= sim->tuning->help_leash) {
            continue;
        }
        Vec3 away = vunit(vflat(vsub(ahead->pos, world->player.body.pos)), vec3(0, 0, 0));
        Move move = falling(sim);
        move.walk = vmad(away, yaw_direction(world->view.yaw), BEHIND);
        Body body = *ahead;
        member_move(sim, &body, &move);
        *follower = (Follower){.body = body.grounded ? body : *ahead, .pose.left = follower->pose.left};
    }
}

/* Returns whether a wall is in its way. */
static bool follow(Sim *sim, Follower *follower, const Body *ahead) {
    const Tuning *tuning = sim->tuning;
    Body *body = &follower->body;
    Vec3 apart = vsub(ahead->pos, body->pos);
    float distance = vlength(vflat(apart));
    /* In the air it keeps closing, so that it lands where the one before did. */
    float gap = body->grounded ? tuning->follow_gap : 0.3F * tuning->follow_gap;
    Move move = falling(sim);
    follower->pose.walking = distance > gap + 2 * slop_at(body->pos);
    if (follower->pose.walking) {
        float speed = CATCH_UP * maxf(tuning->walk_speed, vlength(vflat(sim->world->player.velocity)));
        move.walk = vscale(vflat(apart), minf(distance - gap, speed * TICK_SECONDS) / distance);
        pose_face(sim->world, &follower->pose, apart);
    }
    bool stood = body->grounded;
    Moved moved = member_move(sim, body, &move);
    bool held_up = moved.blocked && vdot(moved.wall, vflat(apart)) < -0.5F * distance;
    bool at_wall = held_up && body->grounded && (apart.y > tuning->step_height || distance > gap + SLACK);
    bool at_edge = stood && !body->grounded && (apart.y > -tuning->step_height || ahead->rise > 0);
    if (follower->pose.walking && (at_wall || at_edge)) {
        body_launch(body, tuning->jump_speed);
    }
    return held_up;
}

static void obey(Sim *sim, Follower *follower) {
    Move move = falling(sim);
    move.walk = follower->stride;
    follower->stride = vec3(0, 0, 0);
    follower->pose.walking = !vzero(move.walk);
    member_move(sim, &follower->body, &move);
}

void followers_move(Sim *sim) {
    World *world = sim->world;
    for (int32_t i = 0; i < party_followers(&world->party) && !leader_is(world, IS_LEAPING); i++) {
        Follower *follower = &world->followers[i];
        if (party_gathered(world)) {
            *follower = (Follower){.body = world->player.body, .pose = world->player.pose};
            continue;
        }
        if (follower->directed) {
            obey(sim, follower);
            continue;
        }
        const Body *ahead = body_ahead(world, i);
        bool held_up = follow(sim, follower, ahead);
        float distance = vdistance(ahead->pos, follower->body.pos);
        /* The top of a jump that falls short is not catching up. */
        bool lags =
            held_up || distance > sim->tuning->follow_gap + SLACK || (follower->lag && !follower->body.grounded);
        follower->lag = lags ? follower->lag + 1 : 0;
        if (distance > sim->tuning->follow_leash || follower->lag > LAG_TICKS) {
            followers_regroup(sim, i);
        }
    }
}
