/* The leader and the followers. While they share one place in the World, it is here that they are arranged. */
#include "stage/party.h"

#include "sim/abilities/use.h"
#include "sim/script/show.h"
#include "stage/actor.h"
#include "stage/cutout.h"
#include "stage/shadows.h"

#define FILE_GAP 0.02F    /* each follower is drawn this much farther away, so that a huddle keeps its order */
#define GATHER_RATE 0.2F  /* the part of the way to its place that a member goes each tick */
#define CARRY_HEIGHT 1.8F /* of a flier, over those who hang from it */
#define HUDDLE_GAP 0.75F
#define HUDDLE_WIDTH 2.0F
#define SIZE_STEP 0.14F
#define POP_STEP 0.05F
#define POP_HEIGHT 0.9F
#define DRILL_TURNS 4.0F
#define UNSEEN_FADE 0.62F /* the player must still see where the party is */
#define FADE_STEP 0.08F
#define PARTNER_AHEAD 0.9F /* of the leader, where a partner stands to use an ability */

static const Body *body_of(const World *world, int32_t place) {
    return place == 0 ? &world->player.body : &world->followers[place - 1].body;
}

static const Pose *pose_of(const World *world, int32_t place) {
    return place == 0 ? &world->player.pose : &world->followers[place - 1].pose;
}

static const char *clip_of(const Game *game, const World *world, int32_t place, const Actor *actor) {
    const Body *body = body_of(world, place);
    const Pose *pose = pose_of(world, place);
    if (leader_is(world, IS_LEAPING)) {
        return body->pos.y > actor->pos.y ? "jump" : body->pos.y < actor->pos.y ? "fall" : "idle";
    }
    const AbilityUse *use = use_read(game, world);
    if (use && use->place == place && use->clip) {
        return game_text(game, use->clip);
    }
    if (place == (use ? use->place : 0) && leader_state(game, world)->clip) {
        return leader_state(game, world)->clip;
    }
    if (leader_is(world, IS_FLYING)) {
        return "carried";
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

/* Where a member belongs, from its own body. Followers line up across the frame, about the leader. */
static Vec3 station(const Game *game, const World *world, int32_t place) {
    const AbilityUse *use = use_read(game, world);
    if (use && place > 0 && place == use->place) {
        Vec3 ahead = vmad(world->player.body.pos, world->player.heading, PARTNER_AHEAD);
        return vsub(vmad(ahead, yaw_direction(world->view.yaw), -0.2F), body_of(world, place)->pos);
    }
    if (leader_is(world, IS_SINKING)) {
        Vec3 apart = vsub(world->player.body.pos, body_of(world, place)->pos);
        return vscale(apart, minf((float)world->player.age / 30, 1));
    }
    if (place == 0 || !leader_is(world, IS_FLYING | IS_SHIELDED | IS_GATHERED)) {
        return vec3(0, leader_is(world, IS_FLYING) ? CARRY_HEIGHT : 0, 0);
    }
    float count = (float)party_followers(&world->party);
    float across = (float)place - (count + 1) / 2;
    float gap = minf(HUDDLE_GAP, HUDDLE_WIDTH / count);
    Vec3 away = yaw_direction(world->view.yaw);
    if (leader_is(world, IS_FLYING)) {
        return vmad(vec3(0, -0.15F, 0), vright(away), across * gap);
    }
    across += across > 0 ? 0.5F : -0.5F; /* the leader has the middle */
    return vmad(vscale(away, 0.3F), vright(away), across * gap);
}

static void figure_tick(const Game *game, Figure *figure, const World *world, int32_t place) {
    Actor *actor = &figure->actor;
    const Body *body = body_of(world, place);
    bool gathered = party_gathered(world);
    figure->offset_before = figure->offset;
    if (gathered != figure->gathered && actor->clip && vdistance(actor->pos, body->pos) < GLIDE_MAX * 4) {
        figure->offset = vadd(figure->offset, vsub(actor->pos, body->pos));
    }
    figure->gathered = gathered;
    figure->offset = vlerp(figure->offset, station(game, world, place), GATHER_RATE);

    bool unseen = leader_is(world, IS_DIGGING | IS_SUBMARINE);
    ease_to(&figure->size, !unseen, SIZE_STEP);
    ease_to(&figure->unseen, leader_is(world, IS_UNSEEN), FADE_STEP);
    ease_to(&figure->stature, leader_form(game, world).size.y / game->tuning.member_height - 1, SIZE_STEP);
    ease_to(&figure->aloft, !body->grounded, SIZE_STEP);
    ease_to(&figure->pop, 0, POP_STEP);
    if (leader_is(world, IS_DIGGING)) {
        figure->size = (Eased){0};
        figure->pop = (Eased){1, 1};
    }
    const char *played = actor_clip(game, world, ACTOR_MEMBER - world->party.shown[place]);
    actor_play(actor, played ? played : clip_of(game, world, place, actor));
    const AbilityUse *use = use_read(game, world);
    actor_turn(actor, pose_of(world, use && use->place == place ? 0 : place)->left);
    actor_move(actor, body);
}

void party_tick(Stage *stage, const World *world) {
    for (int32_t place = 0; place <= party_followers(&world->party); place++) {
        figure_tick(stage->game, &stage->party->members[place], world, place);
    }
    const AbilityUse *use = use_read(stage->game, world);
    if (use ? !use->clip && leader_state(stage->game, world)->clip : world->player.state != STATE_FREE) {
        stage->party->members[use ? use->place : 0].actor.clip_ticks = (uint32_t)world->player.age;
    }
    if (stage->party->spin_ticks && ++stage->party->spin_ticks > 2 * (uint32_t)stage->game->tuning.switch_ticks + 1) {
        stage->party->spin_ticks = 0;
    }
}

/* It speeds up until the members change places, which happens edge on, and then slows down. */
static float spin(const Stage *stage) {
    if (!stage->party->spin_ticks) {
        return 0;
    }
    float part =
        ((float)stage->party->spin_ticks - 2 + stage->blend) / maxf((float)stage->game->tuning.switch_ticks, 1);
    return part < 1 ? 270 * part * part : -270 * (2 - part) * (2 - part);
}

/* What the state does to the paper itself, so that it reads whatever clips the look has. */
static void bend(const Stage *stage, int32_t place, Cutout *cutout) {
    const Player *player = &stage->world->player;
    if (leader_is(stage->world, IS_SINKING)) {
        float part = minf(((float)player->age + stage->blend) / (float)stage->game->tuning.burrow_ticks, 1);
        cutout->turn += 360 * DRILL_TURNS * part * part;
        cutout->scale *= 1 - 0.6F * part * part;
        cutout->at.y -= 1.2F * part * part * part;
        cutout->shows_through = false;
    } else if (leader_is(stage->world, IS_FLYING)) {
        cutout->at.y += 0.07F * stage_wave(stage, 36, 0);
        cutout->lean = place ? 5 * stage_wave(stage, 54, (float)place / 5) : 0;
    } else if (leader_is(stage->world, IS_DASHING) && place == 0) {
        cutout->lean = 7 * vdot(player->heading, stage->camera.right);
    } else if (leader_is(stage->world, IS_SHIELDED) && player->pose.walking) {
        cutout->squash += 0.03F * stage_wave(stage, 14, 0);
    }
}

Vec3 party_position(const Stage *stage, int32_t place) {
    const Figure *figure = &stage->party->members[place];
    return stage_position(stage, vadd(body_of(stage->previous, place)->pos, figure->offset_before),
                          vadd(body_of(stage->world, place)->pos, figure->offset));
}

void party_draw(Stage *stage) {
    const World *world = stage->world;
    for (int32_t place = 0; place <= party_followers(&world->party); place++) {
        const Figure *figure = &stage->party->members[place];
        const char *look = game_text(stage->game, game_member(stage->game, world->party.shown[place])->look);
        const AbilityUse *use = use_read(stage->game, world);
        bool costumed = use && use->place == place && use->look;
        look = costumed ? game_text(stage->game, use->look) : look;
        Vec3 at = party_position(stage, place);
        float pop = eased(stage, figure->pop);
        Vec3 drawn = vraise(vmad(at, stage->camera.forward, FILE_GAP * (float)place), 4 * POP_HEIGHT * pop * (1 - pop));
        Cutout cutout = actor_cutout(stage, &figure->actor, look, drawn);
        cutout.scale = eased(stage, figure->size) * (costumed ? 1 : 1 + eased(stage, figure->stature));
        cutout.fade = UNSEEN_FADE * eased(stage, figure->unseen);
        cutout.turn += place < world->party.count ? spin(stage) : 0;
        cutout.ticks += (uint32_t)place * 11; /* nobody steps or blinks in time with another */
        cutout.at.y += actor_hop(stage->game, world, ACTOR_MEMBER - world->party.shown[place], stage->blend);
        cutout.shows_through = cutout.fade == 0;
        bend(stage, place, &cutout);
        cutout_add(stage, cutout);
        float radius = stage->game->tuning.member_radius * 1.3F * cutout.scale;
        shadow_add(stage, at, radius, SHADOW_REACH);
        landing_add(stage, at, radius, place == 0 ? eased(stage, figure->aloft) : 0);
    }
}
