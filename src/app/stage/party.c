/* The leader and the followers. */
#include "app/stage/parts.h"

#define SHADOW_REACH 60.0F
#define FILE_GAP \
    0.02F /* each follower is drawn this much farther away, so that a party in one spot keeps its order \
           */

enum { STEP_DUST_TICKS = 14 };

static const Body *body_of(const World *world, int32_t place) {
    return place == 0 ? &world->player.body : &world->followers[place - 1].body;
}

static const Pose *pose_of(const World *world, int32_t place) {
    return place == 0 ? &world->player.pose : &world->followers[place - 1].pose;
}

/* A state other than `free` plays the clip of its own name. */
static const char *clip_of(const World *world, int32_t place) {
    const Body *body = body_of(world, place);
    const Pose *pose = pose_of(world, place);
    if (place == 0 && world->player.state != STATE_FREE) {
        return STATE_NAMES[world->player.state];
    }
    if (!body->grounded) {
        return body->rise > 0 ? "jump" : "fall";
    }
    if (pose->walking) {
        return pose->away ? "walk_back" : "walk";
    }
    if (actor_speaks(world, ACTOR_MEMBER - world->party.shown[place]) ||
        (place == 0 && actor_speaks(world, ACTOR_LEADER))) {
        return "talk";
    }
    return pose->away ? "idle_back" : "idle";
}

void party_tick(Stage *stage, const World *world) {
    for (int32_t place = 0; place <= party_followers(&world->party); place++) {
        Actor *actor = &stage->party[place];
        actor_play(actor, clip_of(world, place));
        actor_turn(actor, pose_of(world, place)->left);
        actor_move(actor, body_of(world, place));
    }
    const Player *player = &world->player;
    if (player->state != STATE_FREE) {
        stage->party[0].clip_ticks = (uint32_t)player->age;
    } else if (player->pose.walking && player->body.grounded && stage->ticks % STEP_DUST_TICKS == 0) {
        particles_for_step(stage, vmad(player->body.pos, player->heading, -0.4F));
    }
    if (stage->spin_ticks && ++stage->spin_ticks > 2 * (uint32_t)stage->game->tuning.switch_ticks + 1) {
        stage->spin_ticks = 0;
    }
}

/* It speeds up until the members change places, which happens edge on, and then slows down. */
static float spin(const Stage *stage) {
    if (!stage->spin_ticks) {
        return 0;
    }
    float part = ((float)stage->spin_ticks - 2 + stage->blend) / maxf((float)stage->game->tuning.switch_ticks, 1);
    return part < 1 ? 270 * part * part : -270 * (2 - part) * (2 - part);
}

void party_draw(Stage *stage) {
    const World *world = stage->world;
    for (int32_t place = 0; place <= party_followers(&world->party); place++) {
        const char *look = game_text(stage->game, game_member(stage->game, world->party.shown[place])->look);
        Vec3 at = stage_position(stage, body_of(stage->previous, place)->pos, body_of(world, place)->pos);
        Vec3 drawn = vmad(at, stage->camera.forward, FILE_GAP * (float)place);
        Cutout cutout = actor_cutout(stage, &stage->party[place], look, drawn);
        cutout.turn += place < world->party.count ? spin(stage) : 0;
        cutout.ticks += (uint32_t)place * 11; /* nobody steps or blinks in time with another */
        cutout_add(stage, cutout);
        shadow_add(stage, at, stage->game->tuning.member_radius * 1.3F, SHADOW_REACH);
    }
}
