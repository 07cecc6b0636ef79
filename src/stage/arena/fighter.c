/* One fighter's pose: what the phase asks of it, then the state that it is in, then what has just happened to it. */
#include "gfx/art.h"
#include "sim/script/show.h"
#include "stage/arena/arena.h"
#include "stage/arena/arena_frame.h"
#include "stage/cutout.h"
#include "stage/draw_lists.h"
#include "stage/shadows.h"
#include "stage/stock.h"
#include "stage/terrain/ground.h"
#include "stage/terrain/terrain.h"

#define HURT_TICKS 22.0F
#define FLIP_TICKS 16.0F
#define POP_TICKS 18.0F /* to appear or to vanish */
#define MOUND_HEIGHT 0.9F
#define RUN_OFF 14.0F

#define NO_TURNS_TINT 0xB4AEC6FFU
#define AWAY_TINT 0xB8C4E8FFU
#define HURT_TINT 0xFF8070FFU

static bool is_choosing(const Battle *battle) {
    return battle->phase >= PHASE_MENU && battle->phase <= PHASE_TARGET;
}

static void spotlight(Stage *stage, const FighterPlace *spot) {
    float radius = spot->extent.x * (0.68F + 0.03F * stage_wave(stage, 50, 0));
    Vec3 reach = vec3(radius, 0.5F, radius);
    Decal ring = {{vsub(spot->home, reach), vadd(spot->home, reach)},
                  art_texture(stage->gfx, STOCK[STOCK_SPOTLIGHT]),
                  {0, 0, 1, 1},
                  .color = COLOR_WHITE};
    ground_lay(stage->terrain->ground, &ring, stage->lists->films);
}

static void member_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Battle *battle = frame->battle;
    const FighterView *view = &frame->stage->arena->fighters[index];
    bool fled = battle->phase == PHASE_OUTRO && battle->result == RESULT_FLED;
    if (battle->phase == PHASE_FLEE || fled) {
        cutout->clip = "walk";
        cutout->ticks *= 3;
        cutout->turn = fled ? 180 : 180 * smooth(frame->time / 8);
        cutout->lean = -9;
        cutout->at.x -= fled ? RUN_OFF * smooth(frame->time / OUTRO_TICKS) : 0;
    } else if (battle->result == RESULT_WON && battle->phase >= PHASE_VICTORY) {
        cutout->clip = "cheer";
        cutout->at.y += 0.45F * maxf(stage_wave(frame->stage, 28, (float)index * 0.4F + 0.5F), 0);
    } else if (battle_in_move(battle) && battle->beat.blockable && battle->block.left > 0) {
        cutout->clip = "block";
        cutout->squash += 0.07F;
    } else if (view->place.now != (float)index) {
        cutout->clip = "walk";
    } else if (!battle->foes_turn && battle->fighters[index].turns == 0 && index != battle->actor &&
               fighter_stand(battle, index) == STAND_HOME) {
        cutout->color = color_multiply(cutout->color, NO_TURNS_TINT);
        cutout->ticks = 0;
        cutout->squash += 0.05F;
    }
}

/* A look without the clip is itself turned over. */
static void lay(const ArenaFrame *frame, int32_t index, const char *clip, float degrees, Cutout *cutout) {
    cutout->clip = clip;
    if (!look_has(frame->stage, cutout->look, clip)) {
        Point extent = frame->spots[index].extent;
        cutout->lean -= facing(index) * degrees;
        cutout->at = vadd(cutout->at, degrees > 90 ? vec3(0, extent.y * 0.9F, 0)
                                                   : vec3(facing(index) * extent.y / 2, extent.x * 0.35F, 0));
    }
}

const StatusLook *acting_look(const Stage *stage, int32_t index, int32_t status) {
    bool acts = status_acts(asker_of(stage->game, stage->world), index, status);
    return acts ? &game_status(stage->game, status)->look : NULL;
}

/* Tints the fighter for each of its statuses, and returns the look that poses it, or NULL. A rigid one wins. */
static const StatusLook *tint_for_statuses(const Stage *stage, int32_t index, Cutout *cutout) {
    const StatusLook *posing = NULL;
    Color untinted = cutout->color;
    EACH_STATUS(status, stage->game, &stage->world->battle.fighters[index]) {
        const StatusLook *look = acting_look(stage, index, status);
        Color tint = look && look->tinted ? color_opaque(look->tint) : COLOR_WHITE;
        if (look && look->rigid) {
            cutout->color = look->tinted ? tint : cutout->color;
            return look;
        }
        /* Many tints together would leave it black. */
        cutout->color =
            color_multiply(tint == COLOR_WHITE ? cutout->color : color_mix(cutout->color, untinted, 0.5F), tint);
        posing = look && look->clip && status != STATUS_FLIPPED ? look : posing;
    }
    return posing;
}

static bool is_flipped(const Stage *stage, int32_t index) {
    return stage->world->battle.fighters[index].present &&
           fighter_has(stage->game, stage->world, index, STATUS_FLIPPED);
}

static void state_pose(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Stage *stage = frame->stage;
    const Fighter *fighter = &frame->battle->fighters[index];
    const StatusLook *posing = fighter->present ? tint_for_statuses(stage, index, cutout) : NULL;
    if (posing && posing->rigid) {
        cutout->clip = posing->clip ? game_text(stage->game, posing->clip) : cutout->clip;
        cutout->ticks = 0;
    } else if (!is_standing(fighter) && is_foe(index)) {
        cutout->clip = "dizzy";
    } else if (fighter->hp == 0) {
        lay(frame, index, "down", 90, cutout);
    } else if (is_flipped(stage, index)) {
        lay(frame, index, "flipped", 180, cutout);
        cutout->lean += 5 * stage_wave(stage, 44, 0);
    } else if (posing && !in_beat(frame->battle, index)) {
        cutout->clip = game_text(stage->game, posing->clip);
        cutout->ticks /= (uint32_t)MAX(posing->slowdown, 1);
        cutout->squash += posing->squash + posing->breath * stage_wave(stage, 120, 0);
    }
}

/* A foe that is no longer there runs off, or spins away. One that comes spins in. */
static void come_or_go(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    bool present = frame->battle->fighters[index].present;
    float escape = age_of(frame, index, EVENT_ESCAPE);
    if (!present && escape < 2 * ESCAPE_TICKS) {
        float part = escape / ESCAPE_TICKS;
        cutout->clip = "walk";
        cutout->ticks *= 3;
        cutout->turn += 180 * smooth(escape / 6);
        cutout->at.x -= facing(index) * RUN_OFF * part * part;
        frame->stage->arena->fighters[index].feet = cutout->at;
        return;
    }
    float size = present ? smooth(age_of(frame, index, EVENT_SUMMON) / POP_TICKS)
                         : 1 - smooth(age_of(frame, index, EVENT_VANISH) / POP_TICKS);
    cutout->scale *= size;
    cutout->turn += 720 * (1 - size);
}

/* It flattens into the ground, and a mound rises in its place. */
static void burrow(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const FighterPlace *spot = &frame->spots[index];
    float wide = clampf(spot->extent.x / look_extent(frame->stage, STOCK[STOCK_MOUND]).x, 0.7F, 3);
    bool stirs = in_beat(frame->battle, index) || age_of(frame, index, EVENT_DAMAGE) < HURT_TICKS;
    cutout_add(frame->stage, (Cutout){.look = STOCK[STOCK_MOUND],
                                      .ticks = frame->stage->ticks / (stirs ? 1 : 4),
                                      .at = vec3(cutout->at.x, 0, cutout->at.z - 0.1F),
                                      .scale = wide * spot->sunk * cutout->scale / spot->scale,
                                      .color = cutout->color});
    cutout->squash += 0.4F * spot->sunk;
    cutout->scale *= 1 - spot->sunk;
}

static void react(const ArenaFrame *frame, int32_t index, Cutout *cutout) {
    const Fighter *fighter = &frame->battle->fighters[index];
    float hurt = age_of(frame, index, EVENT_DAMAGE);
    if (hurt < HURT_TICKS) {
        float left = 1 - hurt / HURT_TICKS;
        cutout->clip = is_flipped(frame->stage, index) || (fighter->hp == 0 && !is_foe(index)) ? cutout->clip : "hurt";
        cutout->color = color_mix(cutout->color, HURT_TINT, left * left * (1 - frame->stage->calm));
        cutout->squash -= 0.2F * left * cosf(hurt * 0.6F);
        cutout->at.x -= facing(index) * 0.5F * arch(left * left);
    }
    float blocked = minf(age_of(frame, index, EVENT_BLOCK), age_of(frame, index, EVENT_SUPER_BLOCK));
    if (blocked < minf(HURT_TICKS, hurt) && can_act(frame->stage->game, fighter)) {
        cutout->clip = "block";
        cutout->at.x -= facing(index) * 0.15F * arch(blocked / HURT_TICKS);
    }
    float flip = age_of(frame, index, EVENT_FLIP) / FLIP_TICKS;
    cutout->at.y += 1.2F * arch(flip);
    cutout->lean += facing(index) * 180 * (1 - smooth(flip));
    cutout->at.y += 0.4F * arch(age_of(frame, index, EVENT_PASS) / FLIP_TICKS);
    float dodge = arch(age_of(frame, index, EVENT_MISS) / HURT_TICKS);
    cutout->at.x -= facing(index) * 0.9F * dodge;
    cutout->lean -= facing(index) * 14 * dodge;
}

void fighter_draw(const ArenaFrame *frame, int32_t index) {
    Stage *stage = frame->stage;
    const Battle *battle = frame->battle;
    const FighterPlace *spot = &frame->spots[index];
    Cutout cutout = {.look = spot->look,
                     .clip = is_foe(index) && spot->altitude == 0 ? "grounded" : "idle",
                     .ticks = stage->ticks + (uint32_t)index * 11,
                     .at = stand_of(frame, index),
                     .scale = spot->scale,
                     .turn = is_foe(index) ? 180 : 0,
                     .color = color_opaque(stage->terrain->theme->light)};
    FighterView *view = &stage->arena->fighters[index];
    cutout.at.y += 0.07F * minf(spot->altitude, ALTITUDE) * stage_wave(stage, 70, (float)index / 3);
    cutout.color = color_mix(cutout.color, color_multiply(cutout.color, AWAY_TINT), eased(stage, view->away));
    if (battle->phase == PHASE_INTRO) {
        cutout.clip = "walk";
        cutout.at.x -= facing(index) * RUN_OFF * (1 - smooth(frame->time / INTRO_TICKS));
    } else if (in_beat(battle, index)) {
        beat_pose(frame, index, &cutout);
    } else if (view->owner != NONE && in_beat(battle, view->owner) && fighter_stand(battle, index) == STAND_HOME) {
        cutout.at = vadd(cutout.at, vsub(stage->arena->fighters[view->owner].feet, stand_of(frame, view->owner)));
    } else if (!is_foe(index) && (can_act(stage->game, &battle->fighters[index]) || battle->result == RESULT_FLED)) {
        member_pose(frame, index, &cutout);
    }
    if (index == battle->actor && is_choosing(battle)) {
        spotlight(stage, spot);
    }
    view->feet = cutout.at;
    view->head = vraise(cutout.at, lerp(spot->extent.y, minf(spot->extent.y, MOUND_HEIGHT), spot->sunk));
    state_pose(frame, index, &cutout);
    const char *played = actor_clip(stage->game, stage->world, fighter_actor(battle, index));
    cutout.clip = played ? played : cutout.clip;
    cutout.at.y += actor_hop(stage->game, stage->world, fighter_actor(battle, index), stage->blend);
    react(frame, index, &cutout);
    come_or_go(frame, index, &cutout);
    if (spot->sunk > 0) {
        burrow(frame, index, &cutout);
    }
    cutout_add(stage, cutout);
    shadow_add(stage, view->feet, minf(spot->extent.x * 0.42F, 3) * cutout.scale / spot->scale, SHADOW_REACH);
    marks_draw(frame, index, view->feet);
}
