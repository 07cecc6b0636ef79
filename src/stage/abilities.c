#include "stage/abilities.h"

#include "stage/cutout.h"
#include "stage/particles.h"
#include "stage/party.h"
#include "stage/shadows.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define OPEN_STEP 0.12F
#define DIVE_STEP 0.07F
#define BOOMERANG_MIDDLE 0.46F /* above the look's pivot */
#define DRAUGHT 0.55F
#define DIVE_DEPTH 1.5F
#define CREW_SCALE 0.55F

static void trail(Stage *stage, Trail kind, uint32_t period, Vec3 at) {
    if (stage->ticks % period == 0) {
        particles_trail(stage, kind, at);
    }
}

static void leader_trail(Stage *stage, const World *world) {
    const Player *player = &world->player;
    Vec3 at = player->body.pos;
    Vec3 behind = vmad(at, player->heading, -0.4F);
    bool moving = player->body.grounded && !vzero(vflat(player->velocity));
    if (leader_is(world, IS_SUBMARINE)) {
        trail(stage, TRAIL_RIPPLE, moving ? 12 : 45, at);
        if (moving && player->state == STATE_SUBMARINE) {
            trail(stage, TRAIL_FROTH, 4, vmad(at, player->heading, -1.4F));
        }
    } else if (leader_is(world, IS_SINKING) || (moving && leader_is(world, IS_DIGGING))) {
        trail(stage, TRAIL_SOIL, 4, at);
    } else if (moving && leader_is(world, IS_DASHING)) {
        trail(stage, TRAIL_DASH, 3, behind);
        if (leader_can(stage->game, world, ABILITY_HORN_DASH)) {
            trail(stage, TRAIL_SPARKS, 2, vmad(at, player->heading, 0.9F));
        }
    } else if (player->pose.walking && player->body.grounded) {
        trail(stage, TRAIL_STEP, 14, behind);
    }
}

void abilities_tick(Stage *stage, const World *world) {
    const Player *player = &world->player;
    ease_to(&stage->abilities->shield, player->state == STATE_SHIELD, OPEN_STEP);
    ease_to(&stage->abilities->mound, player->state == STATE_DIG || player->state == STATE_BURROW,
            player->state == STATE_BURROW ? 1 / (float)stage->game->tuning.burrow_ticks : 2 * OPEN_STEP);
    ease_to(&stage->abilities->boat, leader_is(world, IS_SUBMARINE), OPEN_STEP);
    ease_to(&stage->abilities->dive, player->state == STATE_DIVE, DIVE_STEP);
    leader_trail(stage, world);
    if (player->boomerang.phase != BOOMERANG_HOME) {
        bool halted = player->boomerang.phase == BOOMERANG_HALTED;
        trail(stage, halted ? TRAIL_WHIRL : TRAIL_GLINT, 3, player->boomerang.pos);
    }
    if (player->frost.ticks > 0) {
        Vec3 at = vmad(player->frost.middle, player->frost.along, (float)(stage->ticks % 3) * 0.6F - 0.6F);
        trail(stage, TRAIL_FROST, 1, at);
        trail(stage, TRAIL_GLINT, 2, at);
    }
    if (player->icicle.age > 0) {
        trail(stage, TRAIL_GLINT, 3, vraise(player->icicle.tip, 0.8F));
    }
}

static void boomerang_draw(Stage *stage) {
    const Boomerang *before = &stage->previous->player.boomerang;
    const Boomerang *now = &stage->world->player.boomerang;
    if (now->phase != BOOMERANG_HOME) {
        Vec3 at = stage_position(stage, before->phase == BOOMERANG_HOME ? now->pos : before->pos, now->pos);
        cutout_add(stage, (Cutout){.look = "boomerang",
                                   .ticks = stage->ticks * (now->phase == BOOMERANG_HALTED ? 2 : 1),
                                   .at = vraise(at, -BOOMERANG_MIDDLE),
                                   .scale = 1.15F,
                                   .shows_through = true});
        shadow_add(stage, at, 0.45F, SHADOW_REACH);
    }
}

static void icicle_draw(Stage *stage) {
    const Icicle *before = &stage->previous->player.icicle;
    const Icicle *now = &stage->world->player.icicle;
    if (now->age > 0) {
        float grown = minf(((float)now->age + stage->blend) / (float)stage->game->tuning.icicle_windup, 1);
        Vec3 tip = stage_position(stage, before->age ? before->tip : now->tip, now->tip);
        cutout_add(stage, (Cutout){.look = "icicle", .at = tip, .scale = 1.2F * grown * (2 - grown)});
        shadow_add(stage, tip, 0.6F * grown, SHADOW_REACH);
    }
}

/* The first few of the party look out over the hull, and duck inside for a dive. */
static void crew_draw(Stage *stage, const Cutout *boat, float out) {
    static const float SEATS[] = {0.72F, -0.4F, -0.9F};
    const Party *party = &stage->world->party;
    for (int32_t place = 0; place <= party_followers(party) && place < (int32_t)COUNT(SEATS); place++) {
        Vec3 seat = vmad(vec3(0, 0.85F, 0), stage->camera.right, SEATS[place] * cosf(radians(boat->turn)));
        seat = vmad(seat, vflat(stage->camera.forward), 0.03F * (float)(place + 1));
        cutout_add(stage, (Cutout){.look = game_text(stage->game, game_member(stage->game, party->shown[place])->look),
                                   .ticks = stage->ticks + (uint32_t)place * 11,
                                   .at = vmad(boat->at, seat, boat->scale),
                                   .scale = CREW_SCALE * boat->scale * out,
                                   .turn = boat->turn});
    }
}

static void submarine_draw(Stage *stage, Vec3 at) {
    float dive = eased(stage, stage->abilities->dive);
    bool afloat = !ground_at(stage->terrain->ground, at, 0.1F);
    Cutout boat = {.look = "submarine",
                   .ticks = stage->world->player.pose.walking ? stage->ticks * 2 : stage->ticks / 2,
                   .at = vraise(at, afloat ? 0.05F * stage_wave(stage, 100, 0) : 0),
                   .scale = eased(stage, stage->abilities->boat),
                   .turn = eased(stage, stage->party->members[0].actor.turn)};
    if (dive < 1) {
        boat.at.y -= (afloat ? DRAUGHT : 0) + DIVE_DEPTH * dive * dive;
        boat.lean = afloat ? 2.5F * stage_wave(stage, 130, 0) : 0;
    } else {
        boat.clip = "dive";
        boat.ticks = stage->ticks;
        boat.shows_through = true;
    }
    cutout_add(stage, boat);
    crew_draw(stage, &boat, maxf(1 - 2 * dive, 0));
    shadow_add(stage, at, 1.3F * boat.scale, SHADOW_REACH);
}

void abilities_draw(Stage *stage) {
    const Player *player = &stage->world->player;
    Vec3 at = stage_position(stage, stage->previous->player.body.pos, player->body.pos);
    Vec3 before = vmad(at, stage->camera.forward, -0.1F); /* in front of the party */
    boomerang_draw(stage);
    icicle_draw(stage);
    if (eased(stage, stage->abilities->boat) > 0) {
        submarine_draw(stage, at);
    }
    if (eased(stage, stage->abilities->mound) > 0) {
        cutout_add(stage, (Cutout){.look = "mound",
                                   .ticks = player->pose.walking || player->state == STATE_BURROW ? stage->ticks : 0,
                                   .at = before,
                                   .scale = 1.2F * eased(stage, stage->abilities->mound),
                                   .shows_through = true});
    }
    float shield = eased(stage, stage->abilities->shield);
    if (shield > 0) {
        cutout_add(stage, (Cutout){.look = "shield",
                                   .at = before,
                                   .scale = shield * (1 + 1.2F * shield * (1 - shield)),
                                   .squash = 0.02F * stage_wave(stage, 48, 0)});
    }
}
