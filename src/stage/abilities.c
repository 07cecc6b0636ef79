#include "stage/abilities.h"

#include "sim/abilities/freeze.h"
#include "sim/abilities/icicle.h"
#include "sim/abilities/toss.h"
#include "sim/abilities/use.h"
#include "stage/cutout.h"
#include "stage/particles.h"
#include "stage/party.h"
#include "stage/shadows.h"
#include "stage/stock.h"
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
        if (leader_tags(stage->game, world) & TAG_HORN_DASH) {
            trail(stage, TRAIL_SPARKS, 2, vmad(at, player->heading, 0.9F));
        }
    } else if (player->pose.walking && player->body.grounded) {
        trail(stage, TRAIL_STEP, 14, behind);
    }
}

static void effect_trails(Stage *stage, const World *world) {
    const Boomerang *boomerang = boomerang_of(stage->game, world);
    if (boomerang) {
        trail(stage, boomerang->phase == BOOMERANG_HALTED ? TRAIL_WHIRL : TRAIL_GLINT, 3, boomerang->pos);
    }
    const Frost *frost = effect_read(stage->game, world, &FREEZE_ABILITY);
    if (frost) {
        Vec3 at = vmad(frost->middle, frost->along, (float)(stage->ticks % 3) * 0.6F - 0.6F);
        trail(stage, TRAIL_FROST, 1, at);
        trail(stage, TRAIL_GLINT, 2, at);
    }
    const Icicle *icicle = effect_read(stage->game, world, &ICICLE_ABILITY);
    if (icicle) {
        trail(stage, TRAIL_GLINT, 3, vraise(icicle->tip, 0.8F));
    }
}

void abilities_tick(Stage *stage, const World *world) {
    const AbilityType *in_use = ability_in_use(stage->game, world);
    ease_to(&stage->abilities->shield, in_use == &SHIELD_ABILITY, OPEN_STEP);
    ease_to(&stage->abilities->mound, in_use == &DIG_ABILITY,
            leader_is(world, IS_SINKING) ? 1 / (float)stage->game->tuning.burrow_ticks : 2 * OPEN_STEP);
    ease_to(&stage->abilities->boat, leader_is(world, IS_SUBMARINE), OPEN_STEP);
    ease_to(&stage->abilities->dive, world->player.state == STATE_DIVE, DIVE_STEP);
    leader_trail(stage, world);
    effect_trails(stage, world);
}

Vec3 effect_position(const Stage *stage, const AbilityType *type) {
    const void *now = effect_read(stage->game, stage->world, type);
    const void *before = effect_read(stage->game, stage->previous, type);
    return stage_position(stage, type->effect.position(before ? before : now), type->effect.position(now));
}

static Vec3 leader_position(const Stage *stage) {
    return stage_position(stage, stage->previous->player.body.pos, stage->world->player.body.pos);
}

static Vec3 before_party(const Stage *stage) {
    return vmad(leader_position(stage), stage->camera.forward, -0.1F);
}

static void boomerang_draw(Stage *stage, const AbilityType *type) {
    const Boomerang *boomerang = effect_read(stage->game, stage->world, type);
    if (boomerang) {
        Vec3 at = effect_position(stage, type);
        cutout_add(stage, (Cutout){.look = type->look,
                                   .ticks = stage->ticks * (boomerang->phase == BOOMERANG_HALTED ? 2 : 1),
                                   .at = vraise(at, -BOOMERANG_MIDDLE),
                                   .scale = 1.15F,
                                   .shows_through = true});
        shadow_add(stage, at, 0.45F, SHADOW_REACH);
    }
}

static void icicle_draw(Stage *stage, const AbilityType *type) {
    const Icicle *icicle = effect_read(stage->game, stage->world, type);
    if (icicle) {
        float grown = minf(((float)icicle->age + stage->blend) / (float)stage->game->tuning.icicle_windup, 1);
        Vec3 tip = effect_position(stage, type);
        cutout_add(stage, (Cutout){.look = type->look, .at = tip, .scale = 1.2F * grown * (2 - grown)});
        shadow_add(stage, tip, 0.6F * grown, SHADOW_REACH);
    }
}

static void mound_draw(Stage *stage, const AbilityType *type) {
    float mound = eased(stage, stage->abilities->mound);
    if (mound > 0) {
        bool stirring = stage->world->player.pose.walking || leader_is(stage->world, IS_SINKING);
        cutout_add(stage, (Cutout){.look = type->look,
                                   .ticks = stirring ? stage->ticks : 0,
                                   .at = before_party(stage),
                                   .scale = 1.2F * mound,
                                   .shows_through = true});
    }
}

static void shield_draw(Stage *stage, const AbilityType *type) {
    float shield = eased(stage, stage->abilities->shield);
    if (shield > 0) {
        cutout_add(stage, (Cutout){.look = type->look,
                                   .at = before_party(stage),
                                   .scale = shield * (1 + 1.2F * shield * (1 - shield)),
                                   .squash = 0.02F * stage_wave(stage, 48, 0)});
    }
}

/* For an ability with a look and no drawing of its own. */
static void plain_draw(Stage *stage, const AbilityType *type) {
    Cutout cutout = {.look = type->look, .ticks = stage->ticks, .at = before_party(stage), .scale = 1};
    if (type->effect.position && effect_read(stage->game, stage->world, type)) {
        cutout.at = effect_position(stage, type);
        cutout_add(stage, cutout);
        shadow_add(stage, cutout.at, 0.45F, SHADOW_REACH);
    } else if (!type->effect.position && ability_in_use(stage->game, stage->world) == type) {
        cutout_add(stage, cutout);
    }
}

static void ability_draw(Stage *stage, const AbilityType *type) {
    static const struct {
        const AbilityType *type;
        void (*draw)(Stage *stage, const AbilityType *type);
    } DRAWINGS[] = {
        {&TOSS_ABILITY, boomerang_draw},
        {&ICICLE_ABILITY, icicle_draw},
        {&DIG_ABILITY, mound_draw},
        {&SHIELD_ABILITY, shield_draw},
    };
    for (size_t i = 0; i < COUNT(DRAWINGS); i++) {
        if (DRAWINGS[i].type == type) {
            DRAWINGS[i].draw(stage, type);
            return;
        }
    }
    plain_draw(stage, type);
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
    Cutout boat = {.look = STOCK[STOCK_SUBMARINE],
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

/* A game's own ability: its look on its user or where it has been placed. */
static void use_draw(Stage *stage, const AbilityUse *use) {
    const AbilityType *type = ability_in_use(stage->game, stage->world);
    const Figure *user = &stage->party->members[use->place];
    Vec3 feet = vmad(party_position(stage, use->place), stage->camera.forward, -0.1F);
    Cutout cutout = {.look = use->held_look ? game_text(stage->game, use->held_look) : type->look,
                     .clip = user->actor.clip,
                     .ticks = user->actor.clip_ticks,
                     .at = feet,
                     .scale = 1,
                     .turn = eased(stage, user->actor.turn)};
    if (!use->clip && !type->states[0]->clip) {
        cutout.clip = NULL;
        cutout.ticks = (uint32_t)stage->world->player.age;
    }
    if (use->placed) {
        const AbilityUse *before = use_read(stage->game, stage->previous);
        cutout.at = stage_position(stage, before && before->placed ? before->at : use->at, use->at);
    }
    if (cutout.look) {
        cutout_add(stage, cutout);
    }
}

void abilities_draw(Stage *stage) {
    if (use_read(stage->game, stage->world)) {
        use_draw(stage, use_read(stage->game, stage->world));
    }
    const AbilityType *type = NULL;
    for (int32_t i = 0; (type = ability_type(stage->game, i)); i++) {
        if (type->look && !(ability_kinds(type) & IS_OWN_ABILITY)) {
            ability_draw(stage, type);
        }
    }
    if (eased(stage, stage->abilities->boat) > 0) {
        submarine_draw(stage, leader_position(stage));
    }
}
